package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.ecs.host.RealTimeLoop;
import dev.tactus.ecs.tick.WorldListener;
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
        this.world = world;
        console = WebConsole.attach(world);
        world.listen(new WorldListener() {
            @Override
            public void afterTick() {
                for (Runnable each = questions.poll(); each != null; each = questions.poll()) each.run();
            }
        });
        loop = RealTimeLoop.of(world).start();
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
