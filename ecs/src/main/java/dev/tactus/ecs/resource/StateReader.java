package dev.tactus.ecs.resource;

/** Gives back what a {@link StateWriter} took. Reading past the end throws {@link SnapshotException}. */
public interface StateReader {
    /** The {@link State#version()} that wrote what is being read. Never newer than the reader's own. */
    int version();

    boolean readBoolean();

    int readInt();

    /** Reads an int, and refuses the snapshot if it is not within the inclusive bounds. */
    int readInt(int min, int max);

    /** Reads how many values follow, and refuses a count that the snapshot is too small to hold. */
    int readCount();

    long readLong();

    float readFloat();

    double readDouble();

    void read(boolean[] into, int from, int count);

    void read(int[] into, int from, int count);

    void read(long[] into, int from, int count);

    void read(float[] into, int from, int count);

    void read(double[] into, int from, int count);
}
