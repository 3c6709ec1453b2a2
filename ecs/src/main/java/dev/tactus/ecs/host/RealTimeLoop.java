package dev.tactus.ecs.host;

import dev.tactus.ecs.World;
import dev.tactus.ecs.tick.SystemException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.agrona.concurrent.Agent;
import org.agrona.concurrent.AgentRunner;
import org.agrona.concurrent.AgentTerminationException;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;
import org.agrona.concurrent.NanoClock;
import org.agrona.concurrent.SystemNanoClock;
import org.jspecify.annotations.Nullable;

/**
 * Runs a world in real time, as an Agrona agent: on a thread of its own after {@link #start()}, or in a runner of the
 * host's. While it runs, other threads reach the world through {@link World#offer} and {@link SharedView}s, and the
 * world's listeners are called on the loop's thread.
 */
public final class RealTimeLoop implements Agent, AutoCloseable {
    private static final long SECOND = 1_000_000_000L;

    private final World world;
    private NanoClock clock = SystemNanoClock.INSTANCE;
    private OverrunListener overrunListener = (tick, nanos, dropped) -> {};
    private Consumer<Throwable> failureListener = failure -> {};
    private Timekeeper timekeeper;
    private @Nullable Thread thread;
    private long lastTime;
    private boolean begun;
    private volatile boolean claimed;
    private final AtomicBoolean stopping = new AtomicBoolean();
    private final BooleanSupplier isStopping = stopping::get;
    private final AtomicLong overruns = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    /** Hears, on the loop's thread, that the world has not kept up. */
    @FunctionalInterface
    public interface OverrunListener {
        /**
         * The ticks of one round took longer than they simulate, or some had to be dropped.
         *
         * @param tick the last tick of the round
         * @param nanos how long the round took
         * @param droppedTicks how many ticks were given up, beyond {@code maxCatchUp}
         */
        void overran(long tick, long nanos, long droppedTicks);
    }

    /** Turns time into ticks, as {@link World#advance(long, BooleanSupplier)} does. */
    @FunctionalInterface
    public interface Timekeeper {
        /** Runs the ticks that are due, but none once {@code done} is true, and returns how many. */
        int advance(long elapsedNanos, BooleanSupplier done);
    }

    private RealTimeLoop(World world) {
        this.world = world;
        timekeeper = world::advance;
    }

    public static RealTimeLoop of(World world) {
        return new RealTimeLoop(world);
    }

    /** Before the start. */
    public RealTimeLoop onOverrun(OverrunListener listener) {
        overrunListener = listener;
        return this;
    }

    /** Before the start. Hears of the exception that ends the loop, which {@link #await()} and {@link #close()} throw. */
    public RealTimeLoop onFailure(Consumer<Throwable> listener) {
        failureListener = listener;
        return this;
    }

    /** Before the start. Lets another than the world keep the time, such as a console that can pause it. */
    public RealTimeLoop through(Timekeeper keeper) {
        timekeeper = keeper;
        return this;
    }

    /** Before the start. Replaces the system's clock, as in a test. */
    public RealTimeLoop clock(NanoClock nanoClock) {
        clock = nanoClock;
        return this;
    }

    /** Like {@link #start(IdleStrategy)}, spinning briefly between ticks and then parking for up to 1 ms at a time. */
    public RealTimeLoop start() {
        return start(new BackoffIdleStrategy());
    }

    /** On the world's thread. Hands the world to a new thread, which gives it up again when the loop ends. */
    public RealTimeLoop start(IdleStrategy idle) {
        if (thread != null) throw new IllegalStateException("This loop has been started; make another to run again.");
        world.release();
        // The agent keeps its own failure, so the runner's handler has nothing left to do.
        thread = new Thread(new AgentRunner(idle, ending -> {}, null, this), roleName());
        thread.start();
        // Until the new thread has claimed the world, a stray call from this one would take it back.
        while (!claimed && thread.isAlive()) LockSupport.parkNanos(100_000);
        return this;
    }

    /** Any thread. Ends the loop after the tick that is under way, even if more are due. */
    public void stop() {
        stopping.set(true);
    }

    /**
     * Waits until the loop has been stopped, or has failed.
     *
     * @throws SystemException or whatever else ended the loop, to the first caller
     */
    public void await() throws InterruptedException {
        if (thread != null && thread != Thread.currentThread()) thread.join();
        Throwable cause = failure.getAndSet(null);
        if (cause instanceof Error error) throw error;
        if (cause instanceof RuntimeException unchecked) throw unchecked;
        if (cause != null) throw new IllegalStateException("The loop ended with " + cause, cause);
    }

    /** Any thread. How many overruns there have been. */
    public long overruns() {
        return overruns.get();
    }

    /** Stops the loop, and waits for a thread of its own, so that the caller can use the world again. It leaves the world open. */
    @Override
    public void close() {
        stop();
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    await();
                    return;
                } catch (InterruptedException postponed) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) Thread.currentThread().interrupt();
        }
    }

    @Override
    public String roleName() {
        return "tactus-loop";
    }

    /** Runs the ticks that are due, and returns how many. */
    @Override
    public int doWork() {
        if (stopping.get()) throw new AgentTerminationException();
        try {
            return round();
        } catch (Throwable thrown) { // Other JVM languages throw checked exceptions undeclared.
            stopping.set(true);
            failure.set(thrown);
            failureListener.accept(thrown);
            throw new AgentTerminationException(thrown);
        }
    }

    @Override
    public void onClose() {
        if (claimed) world.release();
    }

    private int round() {
        long now = clock.nanoTime();
        long droppedBefore = world.droppedTicks();
        claimed = true;
        long elapsed = begun ? Math.max(0, now - lastTime) : 0;
        begun = true;
        lastTime = now;
        int ticks = timekeeper.advance(elapsed, isStopping);
        if (ticks == 0) return 0;
        long nanos = clock.nanoTime() - now;
        long dropped = world.droppedTicks() - droppedBefore;
        if (dropped > 0 || nanos > ticks * SECOND / world.ticksPerSecond()) {
            overruns.incrementAndGet();
            overrunListener.overran(world.tick() - 1, nanos, dropped);
        }
        return ticks;
    }
}
