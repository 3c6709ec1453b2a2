package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Dominion's scheduler. Its systems are host code: they run on the thread that ticks, outside the adapter's lock, and
 * their exceptions reach the caller. It starts threads only for parallel systems and a fixed rate.
 */
final class DominionScheduler implements Scheduler {
    private static final long SHUT_DOWN_SECONDS = 3;

    private final Driver driver;
    private final List<List<Runnable>> slots = new CopyOnWriteArrayList<>();

    /** Whether each scheduled system is running, as opposed to suspended. */
    private final Map<Runnable, Boolean> active = new ConcurrentHashMap<>();

    private final ReentrantLock tickLock = new ReentrantLock();
    private final AtomicReference<@Nullable Metronome> metronome = new AtomicReference<>();

    /** It has no thread until it is given a task. */
    private final ForkJoinPool pool = new ForkJoinPool();

    private long lastTickAt = System.nanoTime();
    private volatile long deltaNanos;
    private volatile boolean shutDown;
    private volatile boolean abandoned;

    /** Moves the world on for a scheduler, if it is the one that does. */
    interface Driver {
        void step(DominionScheduler scheduler);

        void advance(DominionScheduler scheduler, long nanos);

        /** Whether the calling thread has the adapter's lock, which other threads of the scheduler may be waiting for. */
        boolean isHeld();
    }

    DominionScheduler(Driver driver) {
        this.driver = driver;
    }

    @Override
    public Runnable schedule(Runnable system) {
        parallelSchedule(system);
        return system;
    }

    @Override
    public Runnable[] parallelSchedule(Runnable... systems) {
        requireRunning();
        slots.add(Stream.of(systems)
                .filter(system -> active.putIfAbsent(system, true) == null)
                .toList());
        return systems;
    }

    @Override
    public void forkAndJoin(Runnable subsystem) {
        subsystem.run(); // The caller would only wait for it.
    }

    /** All run to their end, and then the first exception in their order is thrown, with the others suppressed. */
    @Override
    public void forkAndJoinAll(Runnable... subsystems) {
        if (subsystems.length < 2 || driver.isHeld() || pool.isShutdown()) {
            for (Runnable subsystem : subsystems) subsystem.run();
            return;
        }
        Throwable[] failures = new Throwable[subsystems.length];
        List<ForkJoinTask<?>> others = IntStream.range(1, subsystems.length)
                .<ForkJoinTask<?>>mapToObj(i -> pool.submit(() -> attempt(subsystems[i], failures, i)))
                .toList();
        attempt(subsystems[0], failures, 0);
        others.forEach(ForkJoinTask::join);
        throwFirst(Stream.of(failures).filter(Objects::nonNull).distinct().toList());
    }

    @Override
    public void suspend(Runnable system) {
        active.replace(system, false);
    }

    @Override
    public void resume(Runnable system) {
        active.replace(system, true);
    }

    @Override
    public void tick() {
        requireRunning();
        run(OptionalLong.empty(), () -> driver.step(this));
    }

    @Override
    public void tick(long deltaNanoTime) {
        requireRunning();
        run(OptionalLong.of(deltaNanoTime), () -> driver.advance(this, deltaNanoTime));
    }

    /** A rate of 0 stops the ticks. */
    @Override
    public void tickAtFixedRate(int ticksPerSecond) {
        requireRunning();
        if (ticksPerSecond < 0) throw new IllegalArgumentException("a rate cannot be negative: " + ticksPerSecond);
        Metronome next = ticksPerSecond == 0
                ? null
                : new Metronome(ticksPerSecond, nanos -> run(OptionalLong.empty(), () -> driver.advance(this, nanos)));
        Metronome old = metronome.getAndSet(next);
        if (old != null) old.stop();
        if (next != null) next.start();
    }

    @Override
    public double deltaTime() {
        return deltaNanos / 1e9;
    }

    /** Called by one of its own systems, it cannot wait for the end: the tick finishes, and no other begins. */
    @Override
    public boolean shutDown() {
        shutDown = true;
        Metronome beat = metronome.getAndSet(null);
        if (beat != null) beat.stop();
        try {
            boolean mayWait =
                    !tickLock.isHeldByCurrentThread() && !pool.equals(ForkJoinTask.getPool()) && !driver.isHeld();
            boolean beatEnded = !mayWait || beat == null || beat.awaitEnd(SHUT_DOWN_SECONDS);
            stopPoolIfIdle();
            return mayWait && beatEnded && pool.awaitTermination(SHUT_DOWN_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** For a Dominion that closes: the rest of a tick that is under way would only find it closed. */
    void abandon() {
        abandoned = true;
        shutDown();
    }

    boolean isShutDown() {
        return shutDown;
    }

    private void run(OptionalLong givenDelta, Runnable moveWorld) {
        // A tick takes the adapter's lock second, so taking it first could deadlock.
        if (driver.isHeld()) {
            throw new IllegalStateException(
                    "A scheduler cannot tick inside a listener or withWorld; tick it afterwards.");
        }
        tickLock.lock();
        try {
            if (shutDown) return;
            long now = System.nanoTime();
            deltaNanos = givenDelta.orElse(now - lastTickAt);
            lastTickAt = now;
            moveWorld.run();
            for (List<Runnable> slot : slots) {
                forkAndJoinAll(slot.stream()
                        .filter(system -> !abandoned && active.getOrDefault(system, false))
                        .toArray(Runnable[]::new));
            }
        } finally {
            tickLock.unlock();
            if (shutDown) stopPoolIfIdle();
        }
    }

    /** A tick that is under way keeps the pool, and stops it when it ends. */
    private void stopPoolIfIdle() {
        if (!tickLock.isLocked()) pool.shutdown();
    }

    private void requireRunning() {
        if (shutDown) throw new IllegalStateException("This scheduler is shut down; create another.");
    }

    private static void attempt(Runnable system, Throwable[] failures, int index) {
        try {
            system.run();
        } catch (RuntimeException | Error failure) {
            failures[index] = failure;
        }
    }

    private static void throwFirst(List<Throwable> failures) {
        if (failures.isEmpty()) return;
        Throwable first = failures.get(0);
        failures.stream().skip(1).forEach(first::addSuppressed);
        if (first instanceof Error error) throw error;
        throw (RuntimeException) first;
    }
}
