package dev.tactus.ecs.internal.schedule;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered tasks between the caller and the workers, through two atomics. The caller takes tasks too, and waits
 * only for those that were taken: a worker that is asleep or descheduled holds nothing up.
 */
final class WorkerPool {
    /** Waking a parked thread costs some 16 µs, so a thread first spins for about that long. */
    private static final int SPINS = 2_000;

    /**
     * On a virtual machine, waking can take 200 µs, and a tick has many stages. So an engaged pool spins for a millisecond
     * or a few. Yielding instead was no better than parking.
     */
    private static final int ENGAGED_SPINS = 100_000;

    /** Runs one task, and throws nothing. */
    interface Work {
        void run(int task, int thread);
    }

    private final Work work;
    private final Worker[] workers;
    private final int spins;

    /** The task count in the high half, and the next task to take in the low. */
    private final AtomicLong tickets = new AtomicLong();

    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile @Nullable Thread parkedCaller;
    private volatile boolean engaged;
    private volatile boolean closed;

    WorkerPool(int threads, Work work) {
        this.work = work;
        // With more threads than cores, spinning takes the core from the thread that is being waited for.
        this.spins = threads <= Runtime.getRuntime().availableProcessors() ? SPINS : 0;
        this.workers = new Worker[threads - 1];
        Arrays.setAll(workers, i -> new Worker(i + 1));
    }

    void start() {
        for (Worker worker : workers) worker.thread.start();
    }

    List<Thread> threads() {
        return Stream.of(workers).map(worker -> worker.thread).toList();
    }

    /** Wakes the workers, and keeps them at hand until {@link #dismiss}. */
    void engage() {
        if (spins == 0) return;
        engaged = true;
        wake(workers.length);
    }

    boolean isEngaged() {
        return engaged;
    }

    void dismiss() {
        if (engaged) engaged = false;
    }

    /** Returns when all tasks are done. What the caller wrote before is visible to them, and their writes to it. */
    void run(int count) {
        unfinished.set(count);
        tickets.set((long) count << 32);
        wake(Math.min(workers.length, count - 1));
        drain(0);
        awaitWorkers();
    }

    void close() {
        closed = true;
        for (Worker worker : workers) LockSupport.unpark(worker.thread);
        try {
            for (Worker worker : workers) worker.thread.join();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt(); // The workers end by themselves all the same.
        }
    }

    private void wake(int count) {
        for (int i = 0; i < count; i++) {
            if (workers[i].parked) LockSupport.unpark(workers[i].thread);
        }
    }

    private int patience() {
        return engaged ? ENGAGED_SPINS : spins;
    }

    /** A ticket of an earlier batch can only win if it equals the current one, and then it is just as good. */
    private void drain(int thread) {
        for (long ticket = tickets.get(); isOpen(ticket); ticket = tickets.get()) {
            if (!tickets.compareAndSet(ticket, ticket + 1)) continue;
            work.run((int) ticket, thread);
            if (unfinished.decrementAndGet() == 0) LockSupport.unpark(parkedCaller);
        }
    }

    private void awaitWorkers() {
        for (int spin = 0; spin < patience() && unfinished.get() > 0; spin++) Thread.onSpinWait();
        if (unfinished.get() == 0) return;
        parkedCaller = Thread.currentThread();
        while (unfinished.get() > 0) LockSupport.park(this);
        parkedCaller = null;
    }

    private static boolean isOpen(long ticket) {
        return (int) ticket < (int) (ticket >>> 32);
    }

    private final class Worker {
        final Thread thread;
        final int index;
        volatile boolean parked;

        Worker(int index) {
            this.index = index;
            thread = new Thread(this::serve, "tactus-worker-" + index);
            thread.setDaemon(true);
        }

        private void serve() {
            while (!closed) {
                drain(index);
                idle();
            }
        }

        private void idle() {
            for (int spin = 0; spin < patience(); spin++) {
                if (isOpen(tickets.get())) return;
                Thread.onSpinWait();
            }
            // The flag goes up before the last look, so either this thread sees the work or the caller sees the flag.
            parked = true;
            Thread.interrupted(); // A system may have left the flag set, and parking would then return at once.
            if (!closed && !isOpen(tickets.get())) LockSupport.park(this);
            parked = false;
        }
    }
}
