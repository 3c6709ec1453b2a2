package dev.tactus.ecs.host;

import com.sun.management.ThreadMXBean;
import dev.tactus.ecs.tick.TickProbe;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Adds up the time that ticks take, and the time and bytes of each system. Read it between ticks. */
public final class TickMeter implements TickProbe {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final boolean countsBytes =
            threads.isThreadAllocatedMemorySupported() && threads.isThreadAllocatedMemoryEnabled();
    private List<String> systems = List.of();

    /** By thread and system. Each thread writes only its own. */
    private long[][] nanos = {};

    private long[][] bytes = {};
    private long ticks;
    private long tickNanos;

    @Override
    public void attached(List<String> names, List<Thread> workers) {
        systems = names;
        nanos = new long[workers.size() + 1][names.size()];
        bytes = new long[workers.size() + 1][names.size()];
    }

    @Override
    public void tickStarted(long tick) {
        tickNanos -= System.nanoTime();
    }

    @Override
    public void tickEnded(long tick) {
        tickNanos += System.nanoTime();
        ticks++;
    }

    @Override
    public void partStarted(int thread, int system) {
        bytes[thread][system] -= ownBytes();
        nanos[thread][system] -= System.nanoTime();
    }

    @Override
    public void partEnded(int thread, int system) {
        nanos[thread][system] += System.nanoTime();
        bytes[thread][system] += ownBytes();
    }

    public long nanosOf(int system) {
        return sum(nanos, system);
    }

    public long bytesOf(int system) {
        return sum(bytes, system);
    }

    /** What all systems allocated on one thread. */
    public long bytesOnThread(int thread) {
        long sum = 0;
        for (long ofSystem : bytes[thread]) sum += ofSystem;
        return sum;
    }

    public List<String> systems() {
        return systems;
    }

    public long ticks() {
        return ticks;
    }

    /** The wall time of all ticks. */
    public long tickNanos() {
        return tickNanos;
    }

    private long ownBytes() {
        return countsBytes ? threads.getCurrentThreadAllocatedBytes() : 0;
    }

    private static long sum(long[][] byThread, int system) {
        long sum = 0;
        for (long[] ofThread : byThread) sum += ofThread[system];
        return sum;
    }
}
