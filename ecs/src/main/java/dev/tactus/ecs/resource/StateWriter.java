package dev.tactus.ecs.resource;

/** Takes state for a snapshot or a hash. A hash treats all NaNs as one. */
public interface StateWriter {
    void writeBoolean(boolean value);

    void writeInt(int value);

    void writeLong(long value);

    void writeFloat(float value);

    void writeDouble(double value);

    void write(boolean[] values, int from, int count);

    void write(int[] values, int from, int count);

    void write(long[] values, int from, int count);

    void write(float[] values, int from, int count);

    void write(double[] values, int from, int count);
}
