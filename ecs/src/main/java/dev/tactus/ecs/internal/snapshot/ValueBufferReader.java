package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.StateReader;
import java.util.Arrays;
import java.util.Objects;

/** Reads a {@link ValueBuffer} without changing it, so that many worlds can restore one snapshot at once. */
final class ValueBufferReader implements StateReader {
    private final int[] positions = new int[ValueBuffer.TRACKS];
    private final int[] limits = new int[ValueBuffer.TRACKS];
    private ValueBuffer values = new ValueBuffer();
    private int version;

    void start(ValueBuffer source) {
        values = source;
        Arrays.fill(positions, 0);
        System.arraycopy(source.sizes, 0, limits, 0, ValueBuffer.TRACKS);
    }

    /** Reads only between two places on each track. */
    void start(ValueBuffer source, int[] from, int[] to) {
        values = source;
        for (int track = 0; track < ValueBuffer.TRACKS; track++) {
            Objects.checkFromToIndex(from[track], to[track], source.sizes[track]);
            positions[track] = from[track];
            limits[track] = to[track];
        }
    }

    int[] positions() {
        return positions.clone();
    }

    /** Skips single values up to and including this one. */
    void skipPast(long mark) {
        boolean found = false;
        while (!found) found = readLong() == mark;
    }

    void copyReadTo(ValueBuffer copy) {
        for (int track = 0; track < ValueBuffer.TRACKS; track++) {
            copy.writeCells(values.tracks[track], 0, positions[track]);
        }
    }

    void setVersion(int version) {
        this.version = version;
    }

    void requireEnd() {
        if (!Arrays.equals(positions, limits)) throw new SnapshotException("it holds values that nothing reads");
    }

    void readCells(Object array, int from, int count) {
        int track = ValueBuffer.trackOf(array);
        System.arraycopy(values.tracks[track], advance(track, count), array, from, count);
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    public long readLong() {
        return ((long[]) values.tracks[ValueBuffer.LONGS])[advance(ValueBuffer.LONGS, 1)];
    }

    @Override
    public boolean readBoolean() {
        return readInt(0, 1) == 1;
    }

    @Override
    public int readInt() {
        return readInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    @Override
    public int readInt(int min, int max) {
        long value = readLong();
        if (value >= min && value <= max) return (int) value;
        throw new SnapshotException("it holds " + value + " where a number from " + min + " to " + max + " belongs");
    }

    @Override
    public int readCount() {
        int left = 0;
        for (int track = 0; track < ValueBuffer.TRACKS; track++) {
            left = Math.max(left, limits[track] - positions[track]);
        }
        return readInt(0, left);
    }

    @Override
    public float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    @Override
    public double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    @Override
    public void read(boolean[] into, int from, int count) {
        readCells(into, from, count);
    }

    @Override
    public void read(int[] into, int from, int count) {
        readCells(into, from, count);
    }

    @Override
    public void read(long[] into, int from, int count) {
        readCells(into, from, count);
    }

    @Override
    public void read(float[] into, int from, int count) {
        readCells(into, from, count);
    }

    @Override
    public void read(double[] into, int from, int count) {
        readCells(into, from, count);
    }

    private int advance(int track, int count) {
        int at = positions[track];
        if (count < 0 || count > limits[track] - at) throw new SnapshotException("its values end too soon");
        positions[track] = at + count;
        return at;
    }
}
