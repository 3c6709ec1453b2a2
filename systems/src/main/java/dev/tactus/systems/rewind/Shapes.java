package dev.tactus.systems.rewind;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.systems.math.Capsules;
import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** All that can be hit, as of one tick. A shape is a capsule with two ends and a radius, or a box with two corners. */
final class Shapes {
    static final int BODY = -1;
    static final int BOX = -2;

    /** Of a shape's numbers. */
    private static final int WIDTH = 7;

    /** In metres. What has moved further in a tick has jumped, and was never in between. */
    private static final float LONGEST_STRIDE = 4;

    long tick = -1;
    private int count;
    private long[] entities;
    private long[] carriers;
    private int[] parts;
    private float[] numbers;

    Shapes(int capacity) {
        entities = new long[capacity];
        carriers = new long[capacity];
        parts = new int[capacity];
        numbers = new float[capacity * WIDTH];
    }

    int capacity() {
        return entities.length;
    }

    void begin(long now) {
        tick = now;
        count = 0;
    }

    /** {@code part} is the index of a hit capsule, {@link #BODY} or {@link #BOX}. */
    void add(long entity, long carrier, int part, Vector3fc one, Vector3fc other, float radius) {
        reserve(count + 1);
        entities[count] = entity;
        carriers[count] = carrier;
        parts[count] = part;
        for (int axis = 0; axis < 3; axis++) {
            numbers[count * WIDTH + axis] = one.get(axis);
            numbers[count * WIDTH + 3 + axis] = other.get(axis);
        }
        numbers[count++ * WIDTH + 6] = radius;
    }

    /** Against these shapes, each moved some way towards where it is in the next. */
    void cast(Cast cast, Shapes next, float share) {
        for (int shape = 0, shift = 0; shape < count; shape++) {
            if (entities[shape] == cast.shooter || (carriers[shape] == cast.shooter && cast.shooter != Entities.NONE)) {
                continue;
            }
            int later = next.find(entities[shape], parts[shape], shape + shift);
            if (later >= 0) shift = later - shape;
            boolean moves =
                    later >= 0 && end(shape, 0, cast.one).distance(next.end(later, 0, cast.other)) <= LONGEST_STRIDE;
            blend(shape, 0, moves ? next : this, moves ? later : shape, share, cast.one);
            blend(shape, 3, moves ? next : this, moves ? later : shape, share, cast.other);
            double hit = parts[shape] == BOX
                    ? boxHit(cast)
                    : Capsules.firstHit(
                            cast.start,
                            cast.way,
                            cast.one,
                            cast.other,
                            (double) numbers[shape * WIDTH + 6] + cast.radius);
            if (!(hit < cast.share)) continue;
            cast.share = hit;
            cast.target = entities[shape];
            cast.part = Math.max(BODY, parts[shape]);
        }
    }

    void save(StateWriter out) {
        out.writeLong(tick);
        out.writeInt(count);
        out.write(entities, 0, count);
        out.write(carriers, 0, count);
        out.write(parts, 0, count);
        out.write(numbers, 0, count * WIDTH);
    }

    void load(StateReader in) {
        tick = in.readLong();
        count = in.readCount();
        reserve(count);
        in.read(entities, 0, count);
        in.read(carriers, 0, count);
        in.read(parts, 0, count);
        in.read(numbers, 0, count * WIDTH);
    }

    /** From tick to tick the order hardly changes, so it looks from a likely place on. */
    private int find(long entity, int part, int likely) {
        for (int tried = 0; tried < count; tried++) {
            int shape = Math.floorMod(likely + tried, count);
            if (entities[shape] == entity && parts[shape] == part) return shape;
        }
        return -1;
    }

    private Vector3f end(int shape, int offset, Vector3f into) {
        return into.set(
                numbers[shape * WIDTH + offset],
                numbers[shape * WIDTH + offset + 1],
                numbers[shape * WIDTH + offset + 2]);
    }

    private void blend(int shape, int offset, Shapes next, int later, float share, Vector3f into) {
        for (int axis = 0; axis < 3; axis++) {
            float from = numbers[shape * WIDTH + offset + axis];
            into.setComponent(axis, from + share * (next.numbers[later * WIDTH + offset + axis] - from));
        }
    }

    /** For a sphere, the box grows by its radius. One that holds the start does not count, as with the level's own rays. */
    private static double boxHit(Cast cast) {
        double enters = Double.NEGATIVE_INFINITY;
        double leaves = 1;
        for (int axis = 0; axis < 3; axis++) {
            double low = ((double) cast.one.get(axis) - cast.radius - cast.start.get(axis)) / cast.way.get(axis);
            double high = ((double) cast.other.get(axis) + cast.radius - cast.start.get(axis)) / cast.way.get(axis);
            enters = Math.max(enters, Math.min(low, high));
            leaves = Math.min(leaves, Math.max(low, high));
        }
        return enters >= 0 && enters <= leaves ? enters : Double.POSITIVE_INFINITY;
    }

    private void reserve(int shapes) {
        entities = LongArrays.grow(entities, shapes);
        carriers = LongArrays.grow(carriers, shapes);
        parts = IntArrays.grow(parts, shapes);
        numbers = FloatArrays.grow(numbers, shapes * WIDTH);
    }
}
