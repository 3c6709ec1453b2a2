package dev.tactus.perf;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Tells what ticks allocate from what the JVM charges to their threads meanwhile.
 *
 * <p>Only the first pass over the ticks shows what a system allocates once and keeps. So in that pass, all bytes count
 * that the JVM's reports cannot explain. Those that they can explain are in doubt, and count if the same tick allocates
 * them again in every later pass, since the JVM does each of its jobs once.
 */
final class AllocationAudit extends Meters {
    /** A cost without a tick of its own: what workers allocate outside systems, which may be between ticks. */
    private static final long IDLE_WORKERS = -1;

    private final JvmAllocations jvm;
    private final Map<Long, Doubt> doubts = new HashMap<>();
    private boolean firstPass = true;

    /** By account: each system, and last the rest of the tick. */
    private long[] certain = {};

    private long[] atTickStart = {};
    private long[] inTick = {};
    private int threads;

    /** The caller's bytes and the collections at the JVM's mark. A change of either outdates it. */
    private long markedBytes = -1;

    private long markedPauses;

    /** Bounds on what one tick allocates, by account. */
    @SuppressWarnings("ArrayRecordComponent") // Doubts are never compared.
    private record Doubt(long[] least, long[] most) {
        void lower(long[] seen) {
            Arrays.setAll(most, account -> Math.max(least[account], Math.min(most[account], seen[account])));
        }

        boolean isSettled() {
            return Arrays.equals(least, most);
        }
    }

    AllocationAudit(JvmAllocations jvm) {
        this.jvm = jvm;
    }

    @Override
    public void attached(List<String> names, List<Thread> workers) {
        super.attached(names, workers);
        certain = new long[names.size() + 1];
        atTickStart = certain.clone();
        inTick = certain.clone();
        threads = workers.size() + 1;
    }

    @Override
    public void tickStarted(long tick) {
        if (firstPass && (ownBytes() != markedBytes || pauses() != markedPauses || jvm.isMarkStale())) mark();
        readAccounts(atTickStart);
        super.tickStarted(tick);
    }

    @Override
    public void tickEnded(long tick) {
        super.tickEnded(tick);
        readAccounts(inTick);
        long bytes = 0;
        for (int account = 0; account < inTick.length; account++) bytes += inTick[account] -= atTickStart[account];
        if (!firstPass) {
            lower(tick);
        } else if (bytes > 0) {
            charge(tick, jvm.mostSinceMark(threads));
        }
    }

    /** Call it after each pass over the ticks. */
    void endPass() {
        Arrays.fill(inTick, 0);
        inTick[inTick.length - 1] = idleWorkerBytes();
        if (firstPass) charge(IDLE_WORKERS, Long.MAX_VALUE);
        else lower(IDLE_WORKERS);
        firstPass = false;
    }

    boolean isCertainToAllocate() {
        return LongStream.of(certain).sum() > 0;
    }

    boolean isInDoubt() {
        return !doubts.values().stream().allMatch(Doubt::isSettled);
    }

    /** The same profile with the audited bytes. */
    Profile correct(Profile raw) {
        List<Profile.SystemCost> systems = IntStream.range(0, raw.systems().size())
                .mapToObj(system -> raw.systems().get(system).allocating(bytesOf(system)))
                .toList();
        long total = IntStream.range(0, certain.length).mapToLong(this::bytesOf).sum();
        return new Profile(raw.ticks(), total, raw.tickMicros(), systems, raw.gcPauses(), raw.gcMillis(), raw.grown());
    }

    private void mark() {
        jvm.mark();
        markedPauses = pauses();
        markedBytes = ownBytes();
    }

    private void charge(long tick, long excused) {
        if (excused == 0) {
            Arrays.setAll(certain, account -> certain[account] + inTick[account]);
        } else {
            long[] least = LongStream.of(inTick)
                    .map(bytes -> Math.max(0, bytes - excused))
                    .toArray();
            doubts.put(tick, new Doubt(least, inTick.clone()));
        }
    }

    private void lower(long tick) {
        Doubt doubt = doubts.get(tick);
        if (doubt != null) doubt.lower(inTick);
    }

    private long bytesOf(int account) {
        return certain[account]
                + doubts.values().stream()
                        .mapToLong(doubt -> doubt.most[account])
                        .sum();
    }
}
