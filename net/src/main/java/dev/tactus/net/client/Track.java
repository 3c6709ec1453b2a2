package dev.tactus.net.client;

import org.joml.Vector3f;

/** An entity's last positions, by the frames that they are of. */
final class Track {
    private static final int SAMPLES = 16;

    /** In ticks: over how many a velocity is taken at least, if it can be, so that rounding has little share in it. */
    private static final int BASELINE = 6;

    private final long[] frames = new long[SAMPLES];
    private final float[] places = new float[3 * SAMPLES];

    /** The frame of the jump that led to each, if one did. */
    private final long[] jumps = new long[SAMPLES];

    private int newest;
    private int count;
    private boolean moving;
    private long lastJump;

    void clear() {
        count = 0;
        lastJump = EntityUpdate.NO_JUMP;
    }

    boolean isEmpty() {
        return count == 0;
    }

    long frame() {
        return frames[newest];
    }

    long lastJump() {
        return lastJump;
    }

    float last(int axis) {
        return places[3 * newest + axis];
    }

    /** Returns whether it is somewhere else now. */
    boolean add(long frame, EntityUpdate update) {
        boolean elsewhere = last(0) != update.x || last(1) != update.y || last(2) != update.z;
        // A jump is told again until it is acknowledged.
        boolean jumped = count > 0 && update.jump > frame();
        if (jumped) lastJump = update.jump;
        newest = (newest + 1) % SAMPLES;
        count = Math.min(SAMPLES, count + 1);
        moving = update.moving;
        frames[newest] = frame;
        jumps[newest] = jumped ? update.jump : EntityUpdate.NO_JUMP;
        places[3 * newest] = update.x;
        places[3 * newest + 1] = update.y;
        places[3 * newest + 2] = update.z;
        return elsewhere;
    }

    /** No line is drawn through a jump. */
    Vector3f at(double frame, double mostAhead, Vector3f into) {
        int back = 0;
        if (frame >= frame()) {
            while (moving
                    && back < count - 1
                    && frame() - frames[sample(back)] < BASELINE
                    && jumps[sample(back)] == EntityUpdate.NO_JUMP) {
                back++;
            }
            return between(sample(back), newest, Math.min(frame, (double) frame() + mostAhead), into);
        }
        while (back < count - 1 && frames[sample(back)] > frame) back++;
        int from = sample(back);
        int to = sample(Math.max(0, back - 1));
        if (jumps[to] == EntityUpdate.NO_JUMP) return between(from, to, Math.max(frame, (double) frames[from]), into);
        return frame < jumps[to] ? between(from, from, frame, into) : between(to, to, frame, into);
    }

    private int sample(int back) {
        return (newest + SAMPLES - back) % SAMPLES;
    }

    private Vector3f between(int from, int to, double frame, Vector3f into) {
        float share =
                frames[to] > frames[from] ? (float) ((frame - (double) frames[from]) / (frames[to] - frames[from])) : 1;
        for (int axis = 0; axis < 3; axis++) {
            into.setComponent(
                    axis, places[3 * to + axis] + (places[3 * to + axis] - places[3 * from + axis]) * (share - 1));
        }
        return into;
    }
}
