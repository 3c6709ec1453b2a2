package dev.tactus.perf;

import com.sun.management.ThreadMXBean;
import dev.tactus.ecs.tick.TickProbe;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** The profiler's probe. Each thread adds to a meter of its own, and the caller sums them up when a tick ends. */
final class Meters implements TickProbe {
    private static final long LONGEST_NANOS = TimeUnit.HOURS.toNanos(1);

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Histogram tickNanos = new Histogram(LONGEST_NANOS, 3);
    private final Map<String, Integer> grown = new ConcurrentHashMap<>();
    private List<String> systems = List.of();
    private List<Thread> workers = List.of();
    private Histogram[] systemNanos = {};
    private Meter[] meters = {};
    private long tickStart;
    private long tickStartBytes;
    private long callerBytes;
    private long workerBytesAtReset;
    private long pausesAtReset;
    private long pauseMillisAtReset;

    /** One thread's sums by system: the time of this tick, and the bytes of all. */
    private static final class Meter {
        final long[] nanos;
        final long[] bytes;

        Meter(int systems) {
            nanos = new long[systems];
            bytes = new long[systems];
        }
    }

    Meters() {
        if (!threads.isThreadAllocatedMemorySupported() || !threads.isThreadAllocatedMemoryEnabled()) {
            throw new IllegalStateException("This JVM does not count the bytes that a thread allocates; use HotSpot.");
        }
    }

    @Override
    public void attached(List<String> names, List<Thread> ownThreads) {
        systems = names;
        workers = ownThreads;
        systemNanos =
                names.stream().map(name -> new Histogram(LONGEST_NANOS, 3)).toArray(Histogram[]::new);
        meters = Stream.generate(() -> new Meter(names.size()))
                .limit(workers.size() + 1L)
                .toArray(Meter[]::new);
        reset();
    }

    @Override
    public void tickStarted(long tick) {
        for (Meter meter : meters) Arrays.fill(meter.nanos, 0);
        tickStartBytes = ownBytes();
        tickStart = System.nanoTime();
    }

    @Override
    public void partStarted(int thread, int system) {
        meters[thread].bytes[system] -= ownBytes();
        meters[thread].nanos[system] -= System.nanoTime();
    }

    @Override
    public void partEnded(int thread, int system) {
        meters[thread].nanos[system] += System.nanoTime();
        meters[thread].bytes[system] += ownBytes();
    }

    @Override
    public void tickEnded(long tick) {
        record(tickNanos, System.nanoTime() - tickStart);
        for (int system = 0; system < systemNanos.length; system++) {
            long nanos = 0;
            for (Meter meter : meters) nanos += meter.nanos[system];
            record(systemNanos[system], nanos);
        }
        // Last, so that the profiler's own work would show if it allocated.
        callerBytes += ownBytes() - tickStartBytes;
    }

    @Override
    public void grew(String store, int capacity) {
        grown.merge(store, capacity, Math::max);
    }

    void reset() {
        tickNanos.reset();
        for (Histogram histogram : systemNanos) histogram.reset();
        for (Meter meter : meters) Arrays.fill(meter.bytes, 0);
        grown.clear();
        callerBytes = 0;
        workerBytesAtReset = workerBytes();
        pausesAtReset = ofPauses(GarbageCollectorMXBean::getCollectionCount);
        pauseMillisAtReset = ofPauses(GarbageCollectorMXBean::getCollectionTime);
    }

    Profile read() {
        return new Profile(
                tickNanos.getTotalCount(),
                callerBytes + workerBytes() - workerBytesAtReset,
                Percentiles.ofNanos(tickNanos),
                IntStream.range(0, systems.size()).mapToObj(this::costOf).toList(),
                ofPauses(GarbageCollectorMXBean::getCollectionCount) - pausesAtReset,
                ofPauses(GarbageCollectorMXBean::getCollectionTime) - pauseMillisAtReset,
                Collections.unmodifiableMap(new TreeMap<>(grown)));
    }

    private Profile.SystemCost costOf(int system) {
        long bytes = Stream.of(meters).mapToLong(meter -> meter.bytes[system]).sum();
        return new Profile.SystemCost(systems.get(system), bytes, Percentiles.ofNanos(systemNanos[system]));
    }

    private long ownBytes() {
        return threads.getCurrentThreadAllocatedBytes();
    }

    /** Workers do nothing but ticks, so all that they allocate counts, between systems too. */
    @SuppressWarnings("deprecation") // Thread.threadId() came after Java 17.
    private long workerBytes() {
        long bytes = 0;
        for (Thread worker : workers) {
            long own = threads.getThreadAllocatedBytes(worker.getId());
            if (own < 0) {

                throw new IllegalStateException("The world's threads have ended; read the profile before closing it.");
            }
            bytes += own;
        }
        return bytes;
    }

    private static void record(Histogram histogram, long nanos) {
        histogram.recordValue(Math.max(0, Math.min(nanos, LONGEST_NANOS)));
    }

    /** ZGC and Shenandoah report their concurrent cycles as collectors too, and those stop no thread. */
    private static long ofPauses(ToLongFunction<GarbageCollectorMXBean> count) {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> !collector.getName().endsWith("Cycles"))
                .mapToLong(count)
                .sum();
    }
}
