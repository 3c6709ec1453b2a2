package dev.tactus.components.neighbours;

import dev.tactus.ecs.tick.Scratch;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query of a {@link NeighbourIndex}: nearest first, and at equal distances the lower handle first. Each
 * thread needs its own, which a system gets as a {@link Scratch}.
 */
public final class Neighbours {
    /** Up to this many are kept in order as they come, which mispredicts fewer branches than a heap. */
    private static final int FEW = 16;

    private final long[] entities;
    private final double[] distances;
    private final float[] offsetsX;
    private final float[] offsetsY;
    private final float[] offsetsZ;

    /** The slots of the arrays above: nearest first, or while many are collected, a heap with the farthest on top. */
    private final int[] order;

    /** Of the query that is under way. */
    NeighbourIndex.@Nullable Filter filter;

    long groups = -1;
    boolean spherical;
    float y;

    private int limit;
    private int size;
    private int found;

    /** Room for this many. Of more, the nearest are kept. */
    public Neighbours(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("there must be room for at least one neighbour, not " + capacity);
        }
        entities = new long[capacity];
        distances = new double[capacity];
        offsetsX = new float[capacity];
        offsetsY = new float[capacity];
        offsetsZ = new float[capacity];
        order = new int[capacity];
    }

    public int capacity() {
        return order.length;
    }

    public int size() {
        return size;
    }

    public long entity(int index) {
        return entities[slot(index)];
    }

    public float distance(int index) {
        return (float) Math.sqrt(distances[slot(index)]);
    }

    /** From the query's point to the neighbour, the short way round on a torus. */
    public float offsetX(int index) {
        return offsetsX[slot(index)];
    }

    /** It is 0 for a query that was given no y. */
    public float offsetY(int index) {
        return offsetsY[slot(index)];
    }

    public float offsetZ(int index) {
        return offsetsZ[slot(index)];
    }

    void askFrom(float height) {
        spherical = true;
        y = height;
    }

    void askOnTheGround() {
        spherical = false;
    }

    void start(int most) {
        limit = most;
        size = 0;
        found = 0;
    }

    /** How many were offered, kept or not. */
    int found() {
        return found;
    }

    void offer(long entity, double squaredDistance, double offsetX, double offsetY, double offsetZ) {
        found++;
        boolean full = size == limit;
        int slot = full ? order[limit <= FEW ? size - 1 : 0] : size;
        if (full && !isFarther(slot, squaredDistance, entity)) return;
        if (filter != null && !filter.accepts(entity, squaredDistance)) return;
        put(slot, entity, squaredDistance, offsetX, offsetY, offsetZ);
        if (!full) order[size++] = slot;
        if (limit <= FEW) {
            insertLast();
        } else if (full) {
            sink(0, size);
        } else if (size == limit) {
            makeHeap();
        }
    }

    void sort() {
        if (limit <= FEW) return;
        if (size < limit) makeHeap();
        for (int end = size - 1; end > 0; end--) {
            int farthest = order[0];
            order[0] = order[end];
            order[end] = farthest;
            sink(0, end);
        }
    }

    private void insertLast() {
        int gap = size - 1;
        int slot = order[gap];
        for (; gap > 0 && isFarther(order[gap - 1], distances[slot], entities[slot]); gap--) {
            order[gap] = order[gap - 1];
        }
        order[gap] = slot;
    }

    private int slot(int index) {
        return order[Objects.checkIndex(index, size)];
    }

    private void put(int slot, long entity, double squaredDistance, double offsetX, double offsetY, double offsetZ) {
        entities[slot] = entity;
        distances[slot] = squaredDistance;
        offsetsX[slot] = (float) offsetX;
        offsetsY[slot] = (float) offsetY;
        offsetsZ[slot] = (float) offsetZ;
    }

    private void makeHeap() {
        for (int parent = size / 2 - 1; parent >= 0; parent--) {
            sink(parent, size);
        }
    }

    private void sink(int from, int end) {
        int slot = order[from];
        int gap = from;
        for (int child = 2 * gap + 1; child < end; child = 2 * gap + 1) {
            if (child + 1 < end && isFarther(order[child + 1], distances[order[child]], entities[order[child]])) {
                child++;
            }
            if (!isFarther(order[child], distances[slot], entities[slot])) {
                break;
            }
            order[gap] = order[child];
            gap = child;
        }
        order[gap] = slot;
    }

    private boolean isFarther(int slot, double squaredDistance, long entity) {
        return distances[slot] > squaredDistance || (distances[slot] == squaredDistance && entities[slot] > entity);
    }
}
