package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.internal.collection.Cells;
import dev.tactus.ecs.internal.hash.Hasher;
import dev.tactus.ecs.internal.hash.StateSink;
import dev.tactus.ecs.internal.store.Growth;
import java.util.Arrays;

/**
 * Saved values, on one track per primitive type, so that a column is saved with one array copy. Single values go on the
 * long track. It keeps its arrays when it is cleared.
 */
final class ValueBuffer extends StateSink {
    final Object[] tracks = newTracks(0);
    final int[] sizes = new int[TRACKS];
    private final int[] capacities = new int[TRACKS];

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
