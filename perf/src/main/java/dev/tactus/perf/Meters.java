package dev.tactus.perf;

import com.sun.management.ThreadMXBean;
import dev.tactus.ecs.host.TickMeter;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** The profiler's probe. Each thread adds to a meter of its own, and the caller sums them up when a tick ends. */
sealed class Meters implements TickProbe permits AllocationAudit {
    private static final long LONGEST_NANOS = TimeUnit.HOURS.toNanos(1);

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Histogram tickNanos = new Histogram(LONGEST_NANOS, 3);
    private final Map<String, Integer> grown = new ConcurrentHashMap<>();
    private List<String> systems = List.of();
    private List<Thread> workers = List.of();
    private Histogram[] systemNanos = {};
    private final TickMeter meter = new TickMeter();

    /** ZGC and Shenandoah report their concurrent cycles as collectors too, and those stop no thread. */
    private final GarbageCollectorMXBean[] collectors = ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(collector -> !collector.getName().endsWith("Cycles"))
            .toArray(GarbageCollectorMXBean[]::new);

    /** By system, the meter's totals at the start of the tick and at the last reset. */
    private long[] nanosBefore = {};

    private long[] bytesAtReset = {};
    private long tickStart;
    private long tickStartBytes;
    private long callerBytes;
    private long workerBytesAtReset;
    private long idleBytesAtReset;
    private long callerPartBytesAtReset;
    private long pausesAtReset;
    private long pauseMillisAtReset;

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
        meter.attached(names, ownThreads);
        nanosBefore = new long[names.size()];
        bytesAtReset = new long[names.size()];
        reset();
    }

    @Override
    public void tickStarted(long tick) {
        for (int system = 0; system < nanosBefore.length; system++) nanosBefore[system] = meter.nanosOf(system);
        tickStartBytes = ownBytes();
        tickStart = System.nanoTime();
    }

    @Override
    public void partStarted(int thread, int system) {
        meter.partStarted(thread, system);
    }

    @Override
    public void partEnded(int thread, int system) {
        meter.partEnded(thread, system);
    }

    @Override
    public void tickEnded(long tick) {
        record(tickNanos, System.nanoTime() - tickStart);
        for (int system = 0; system < systemNanos.length; system++) {
            record(systemNanos[system], meter.nanosOf(system) - nanosBefore[system]);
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
        Arrays.setAll(bytesAtReset, meter::bytesOf);
        grown.clear();
        callerBytes = 0;
        workerBytesAtReset = workerBytes();
        idleBytesAtReset = workerBytesAtReset - workerPartBytes();
        callerPartBytesAtReset = meter.bytesOnThread(0);
        pausesAtReset = pauses();
        pauseMillisAtReset = pauseMillis();
    }

    Profile read() {
        return new Profile(
                tickNanos.getTotalCount(),
                callerBytes + workerBytes() - workerBytesAtReset,
                Percentiles.ofNanos(tickNanos),
                IntStream.range(0, systems.size()).mapToObj(this::costOf).toList(),
                pauses() - pausesAtReset,
                pauseMillis() - pauseMillisAtReset,
                Collections.unmodifiableMap(new TreeMap<>(grown)));
    }

    private Profile.SystemCost costOf(int system) {
        long bytes = meter.bytesOf(system) - bytesAtReset[system];
        return new Profile.SystemCost(systems.get(system), bytes, Percentiles.ofNanos(systemNanos[system]));
    }

    /** Running totals of bytes: each system's, and last the caller's outside systems. It allocates nothing. */
    final void readAccounts(long[] totals) {
        for (int system = 0; system < systems.size(); system++) totals[system] = meter.bytesOf(system);
        totals[systems.size()] = callerBytes - (meter.bytesOnThread(0) - callerPartBytesAtReset);
    }

    /** What workers have allocated outside systems since the last reset. */
    final long idleWorkerBytes() {
        return workerBytes() - workerPartBytes() - idleBytesAtReset;
    }

    private long workerPartBytes() {
        return IntStream.rangeClosed(1, workers.size())
                .mapToLong(meter::bytesOnThread)
                .sum();
    }

    final long ownBytes() {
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

    final long pauses() {
        long pauses = 0;
        for (GarbageCollectorMXBean collector : collectors) pauses += collector.getCollectionCount();
        return pauses;
    }

    private long pauseMillis() {
        return Stream.of(collectors)
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }
}
