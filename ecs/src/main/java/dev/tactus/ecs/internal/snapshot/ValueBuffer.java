package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.internal.store.Cells;
import dev.tactus.ecs.internal.store.Growth;
import java.util.Arrays;

/**
 * Saved values, on one track per primitive type, so that a column is saved with one array copy. Single values go on the
 * long track. It keeps its arrays when it is cleared.
 */
public final class ValueBuffer extends StateSink {
    static final int TRACKS = 5;
    static final int LONGS = 0;

    final Object[] tracks = {new long[0], new int[0], new float[0], new double[0], new boolean[0]};
    final int[] sizes = new int[TRACKS];
    private final int[] capacities = new int[TRACKS];

    static int trackOf(Object array) {
        if (array instanceof float[]) return 2;
        if (array instanceof int[]) return 1;
        if (array instanceof long[]) return LONGS;
        return array instanceof double[] ? 3 : 4;
    }

    public void clear() {
        Arrays.fill(sizes, 0);
    }

    @Override
    public void writeLong(long value) {
        int at = extend(LONGS, 1);
        ((long[]) tracks[LONGS])[at] = value;
    }

    @Override
    public void writeCells(Object array, int from, int count) {
        int track = trackOf(array);
        int at = extend(track, count);
        System.arraycopy(array, from, tracks[track], at, count);
    }

    void append(ValueBuffer other) {
        for (int track = 0; track < TRACKS; track++) writeCells(other.tracks[track], 0, other.sizes[track]);
    }

    /** Makes room at the end of a track, and returns where it starts. */
    int extend(int track, int count) {
        int at = sizes[track];
        int end = Growth.fit("snapshot", (long) at + count);
        if (end > capacities[track]) {
            capacities[track] = (int) Math.max(end, Math.min(end * 3L / 2, Integer.MAX_VALUE - 8));
            tracks[track] = Cells.grow(tracks[track], at, capacities[track]);
        }
        sizes[track] = end;
        return at;
    }

    long digest(Hasher hasher) {
        for (int track = 0; track < TRACKS; track++) hasher.writeCells(tracks[track], 0, sizes[track]);
        return hasher.finish();
    }

    /** All NaNs count as one. */
    boolean matches(ValueBuffer other) {
        return Arrays.equals((long[]) tracks[0], 0, sizes[0], (long[]) other.tracks[0], 0, other.sizes[0])
                && Arrays.equals((int[]) tracks[1], 0, sizes[1], (int[]) other.tracks[1], 0, other.sizes[1])
                && Arrays.equals((float[]) tracks[2], 0, sizes[2], (float[]) other.tracks[2], 0, other.sizes[2])
                && Arrays.equals((double[]) tracks[3], 0, sizes[3], (double[]) other.tracks[3], 0, other.sizes[3])
                && Arrays.equals((boolean[]) tracks[4], 0, sizes[4], (boolean[]) other.tracks[4], 0, other.sizes[4]);
    }
}
