package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.ecs.host.RealTimeLoop;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** A world that runs in real time with a console, and that a test can ask between ticks. */
final class LiveRun implements AutoCloseable {
    final WebConsole console;
    private final World world;
    private final RealTimeLoop loop;
    private final Queue<Runnable> questions = new ConcurrentLinkedQueue<>();

    LiveRun(World world) {
        this(world, WebConsole.attach(world), false);
    }

    private LiveRun(World world, WebConsole console, boolean driven) {
        this.world = world;
        this.console = console;
        loop = RealTimeLoop.of(world)
                .through((nanos, done) -> {
                    for (Runnable each = questions.poll(); each != null; each = questions.poll()) each.run();
                    return driven ? console.advance(nanos, done) : world.advance(nanos, done);
                })
                .start();
    }

    /** Its console keeps the time, and starts with it stopped. */
    static LiveRun paused(Scenario scenario, World world) throws IOException {
        WebConsole console = WebConsole.attach(
                world, scenario, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), null, next -> {});
        console.pause();
        return new LiveRun(world, console, true);
    }

    <T> T ask(Function<World, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(world), questions::add)
                .orTimeout(30, TimeUnit.SECONDS)
                .join();
    }

    /** Returns the last hash. */
    long stop() {
        loop.close();
        return world.hash();
    }

    @Override
    public void close() {
        loop.close();
        console.close();
        world.close();
    }
}
