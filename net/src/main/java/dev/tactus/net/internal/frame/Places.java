package dev.tactus.net.internal.frame;

import dev.tactus.net.internal.wire.Quantizer;
import java.util.Arrays;
import org.joml.Vector3f;

/** Where the networked entities are, by the index of their handles. */
public final class Places {
    /** A stride is a jump if it is longer than so many metres, and so many times as long as the one before. */
    private static final float SHORTEST_JUMP = 1;

    private static final float SUDDENNESS = 4;

    /** All that an encoder reads of an entity lies side by side: its three coordinates in steps, and then these. */
    private static final int CHANGED = 3;

    private static final int JUMPED = 4;
    private static final int MOTION = 5;
    private static final int WIDTH = 6;

    private static final long UNPLACED = 0;
    private static final long STILL = 1;
    private static final long MOVING = 2;

    /** Three for each entity. */
    float[] metres = {};

    private final float precision;
    private long[] records = {};
    /** The squared length of each one's last stride. */
    private float[] strides = {};

    Places(float precision) {
        this.precision = precision;
    }

    public boolean isPlaced(int index) {
        return records[index * WIDTH + MOTION] != UNPLACED;
    }

    /** Clients extrapolate only what moves. */
    public boolean isMoving(int index) {
        return records[index * WIDTH + MOTION] == MOVING;
    }

    public long steps(int index, int axis) {
        return records[index * WIDTH + axis];
    }

    /** The last frame in which it did. */
    public long changed(int index) {
        return records[index * WIDTH + CHANGED];
    }

    /** Likewise. */
    public long jumped(int index) {
        return records[index * WIDTH + JUMPED];
    }

    void grow(int capacity) {
        metres = Arrays.copyOf(metres, 3 * capacity);
        records = Arrays.copyOf(records, WIDTH * capacity);
        strides = Arrays.copyOf(strides, capacity);
    }

    void clear(int index) {
        strides[index] = 0;
        records[index * WIDTH + JUMPED] = Long.MIN_VALUE;
        records[index * WIDTH + MOTION] = UNPLACED;
    }

    void start(int index, float x, float y, float z) {
        round(index, 0, x);
        round(index, 1, y);
        round(index, 2, z);
        records[index * WIDTH + MOTION] = STILL;
    }

    void move(int index, float x, float y, float z, long frame) {
        float stride =
                Vector3f.distanceSquared(x, y, z, metres[3 * index], metres[3 * index + 1], metres[3 * index + 2]);
        boolean stepped = (round(index, 0, x) | round(index, 1, y) | round(index, 2, z)) != 0;
        // Stopping is a change too.
        if (stepped || (stride > 0) != isMoving(index)) records[index * WIDTH + CHANGED] = frame;
        if (stride > SHORTEST_JUMP * SHORTEST_JUMP && stride > SUDDENNESS * SUDDENNESS * strides[index]) {
            jump(index, frame);
        }
        strides[index] = stride;
        records[index * WIDTH + MOTION] = stride > 0 ? MOVING : STILL;
    }

    void jump(int index, long frame) {
        records[index * WIDTH + JUMPED] = frame;
        records[index * WIDTH + CHANGED] = frame;
    }

    /** Returns something other than 0 if it is now on another step. */
    private long round(int index, int axis, float place) {
        long before = steps(index, axis);
        metres[3 * index + axis] = place;
        records[index * WIDTH + axis] = Quantizer.ofFloat(place, precision);
        return steps(index, axis) ^ before;
    }
}
