package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Dominion's scheduler. Its systems are host code: they run on the thread that ticks, outside the adapter's lock, and
 * their exceptions reach the caller once all have run. It starts threads only for parallel systems and a fixed rate.
 */
final class DominionScheduler implements Scheduler {
    private static final long SHUT_DOWN_SECONDS = 3;

    private final Driver driver;
    private final List<List<Task>> slots = new CopyOnWriteArrayList<>();

    /** A system can be in several slots. As in Dominion's engine, suspending it affects the latest. */
    private final Map<Runnable, Task> latest = new ConcurrentHashMap<>();

    /** What has been thrown in the tick that is under way. */
    private final Queue<Throwable> failures = new ConcurrentLinkedQueue<>();

    private final ReentrantLock tickLock = new ReentrantLock();
    private final AtomicReference<@Nullable FixedRateTimer> timer = new AtomicReference<>();

    /** It has no thread until it is given a task. */
    private final ForkJoinPool pool = new ForkJoinPool();

    private long lastTickAt = System.nanoTime();

    /** Never 0 before the first tick, since a program may divide by it. */
    private volatile long deltaNanos = 1;

    private volatile boolean shutDown;
    private volatile boolean abandoned;

    /** Moves the world on for a scheduler, if it is the one that does. */
    interface Driver {
        void step(DominionScheduler scheduler);

        void advance(DominionScheduler scheduler, long nanos);

        /** Whether the calling thread has the adapter's lock, which other threads of the scheduler may be waiting for. */
        boolean isHeld();
    }

    /** A system in one slot. */
    private static final class Task {
        final Runnable system;
        volatile boolean suspended;

        Task(Runnable system) {
            this.system = system;
        }
    }

    DominionScheduler(Driver driver) {
        this.driver = driver;
    }

    @Override
    public Runnable schedule(Runnable system) {
        Task task = new Task(system);
        if (latest.putIfAbsent(system, task) == null) slots.add(List.of(task));
        return system;
    }

    @Override
    public Runnable[] parallelSchedule(Runnable... systems) {
        List<Task> slot = Stream.of(systems).distinct().map(Task::new).toList();
        slot.forEach(task -> latest.put(task.system, task));
        slots.add(slot);
        return systems;
    }

    /** It runs on this thread, which would only wait for it. In a tick, its caller goes on if it throws. */
    @Override
    public void forkAndJoin(Runnable subsystem) {
        if (isInSystem()) failures.addAll(runAll(List.of(subsystem)));
        else subsystem.run();
    }

    @Override
    public void forkAndJoinAll(Runnable... subsystems) {
        throwFirst(runAll(List.of(subsystems)));
    }

    @Override
    public void suspend(@Nullable Runnable system) {
        setSuspended(system, true);
    }

    @Override
    public void resume(@Nullable Runnable system) {
        setSuspended(system, false);
    }

    @Override
    public void tick() {
        requireRunning();
        throwFirst(run(OptionalLong.empty(), () -> driver.step(this)));
    }

    @Override
    public void tick(long deltaNanoTime) {
        requireRunning();
        throwFirst(run(OptionalLong.of(deltaNanoTime), () -> driver.advance(this, deltaNanoTime)));
    }

    /** A rate of 0 stops the ticks. One that is under way at the old rate is waited for. */
    @Override
    public void tickAtFixedRate(int ticksPerSecond) {
        if (ticksPerSecond < 0) throw new IllegalArgumentException("a rate cannot be negative: " + ticksPerSecond);
        if (ticksPerSecond > 0) requireRunning();
        FixedRateTimer next = ticksPerSecond == 0 ? null : new FixedRateTimer(ticksPerSecond, this::onTimer);
        stop(timer.getAndSet(next));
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
        boolean ended = stop(timer.getAndSet(null));
        stopPoolIfIdle();
        try {
            return ended && pool.awaitTermination(SHUT_DOWN_SECONDS, TimeUnit.SECONDS);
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

    /** Returns whether it is known to have ended, which a thread that it may be waiting for cannot find out. */
    private boolean stop(@Nullable FixedRateTimer old) {
        if (old != null) old.stop();
        return !isInSystem() && !driver.isHeld() && (old == null || old.awaitEnd(SHUT_DOWN_SECONDS));
    }

    private boolean isInSystem() {
        return tickLock.isHeldByCurrentThread() || (pool.equals(ForkJoinTask.getPool()) && tickLock.isLocked());
    }

    private void setSuspended(@Nullable Runnable system, boolean suspended) {
        Task task = system == null ? null : latest.get(system);
        if (task != null) task.suspended = suspended;
    }

    /** There is no caller to throw to, and as in Dominion's engine, a system's exception does not stop the ticks. */
    private void onTimer(long nanos) {
        Thread thread = Thread.currentThread();
        for (Throwable failure : run(OptionalLong.empty(), () -> driver.advance(this, nanos))) {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        }
    }

    /** Returns what the systems threw. It throws itself only if the world cannot move. */
    private List<Throwable> run(OptionalLong givenDelta, Runnable moveWorld) {
        // A tick takes the adapter's lock second, so taking it first could deadlock.
        if (driver.isHeld()) {
            throw new IllegalStateException(
                    "A scheduler cannot tick inside a listener or withWorld; tick it afterwards.");
        }
        tickLock.lock();
        try {
            if (shutDown) return List.of();
            long now = System.nanoTime();
            deltaNanos = givenDelta.orElse(now - lastTickAt);
            lastTickAt = now;
            moveWorld.run();
            return runSlots();
        } finally {
            tickLock.unlock();
            if (shutDown) stopPoolIfIdle();
        }
    }

    private List<Throwable> runSlots() {
        for (List<Task> slot : slots) {
            failures.addAll(runAll(slot.stream()
                    .filter(task -> !abandoned && !task.suspended)
                    .map(task -> task.system)
                    .toList()));
        }
        List<Throwable> thrown = List.copyOf(failures);
        failures.clear();
        return thrown;
    }

    /** Runs each to its end, in parallel where that is safe. Returns what they threw, in their order. */
    private List<Throwable> runAll(List<Runnable> systems) {
        Throwable[] thrown = new Throwable[systems.size()];
        int own = driver.isHeld() || pool.isShutdown() ? systems.size() : Math.min(1, systems.size());
        List<ForkJoinTask<?>> others = IntStream.range(own, systems.size())
                .<ForkJoinTask<?>>mapToObj(i -> pool.submit(() -> attempt(systems.get(i), thrown, i)))
                .toList();
        for (int i = 0; i < own; i++) attempt(systems.get(i), thrown, i);
        others.forEach(ForkJoinTask::join);
        return Stream.of(thrown).filter(Objects::nonNull).toList();
    }

    /** A tick that is under way keeps the pool, and stops it when it ends. */
    private void stopPoolIfIdle() {
        if (!tickLock.isLocked()) pool.shutdown();
    }

    private void requireRunning() {
        if (shutDown) throw new RejectedExecutionException("This scheduler is shut down; create another.");
    }

    private static void attempt(Runnable system, Throwable[] thrown, int index) {
        try {
            system.run();
        } catch (RuntimeException | Error failure) {
            thrown[index] = failure;
        }
    }

    /** The others are suppressed in it. */
    private static void throwFirst(List<Throwable> thrown) {
        if (thrown.isEmpty()) return;
        Throwable first = thrown.get(0);
        thrown.stream().distinct().skip(1).forEach(first::addSuppressed);
        if (first instanceof Error error) throw error;
        throw (RuntimeException) first;
    }
}
