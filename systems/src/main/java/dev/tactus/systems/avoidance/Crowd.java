package dev.tactus.systems.avoidance;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Avoidance;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import java.util.Arrays;
import org.joml.Vector2f;

/** What its neighbours need to know of each body as the tick began. A body is an index into these arrays. */
@SuppressWarnings("NullAway.Init") // resize(...) sets these fields.
final class Crowd implements Resettable {
    static final Resource<Crowd> RESOURCE = Resource.cache("tactus.crowd", Crowd.class);
    static final Query ALL = Query.with(Body.TYPE, Position.TYPE)
            .optional(Velocity.TYPE, Walker.TYPE, Avoidance.TYPE, AvoidanceState.TYPE)
            .without(Carried.TYPE);

    /** In mean radii of the walkers that avoid. */
    private static final float CELL = 4;

    /** A body stands out if it is this many times as wide or as fast as their mean. */
    private static final float OUTSTANDING = 2;

    final BodyGrid usual = new BodyGrid();

    /** These few are sought from further off. Looking that far among all would cost many times as much. */
    final BodyGrid outstanding = new BodyGrid();

    long[] entity;
    float[] x;
    float[] y;
    float[] z;
    float[] radius;
    float[] height;
    float[] velocityX;
    float[] velocityZ;
    float[] yielding;
    float[] driveX;
    float[] driveZ;
    float[] bearingX;
    float[] bearingZ;
    float[] delay;

    /** The most that it can go, or infinity if it is no avoiding walker, and so has no limit of its own. */
    float[] speed;

    long[] claim;
    long[] push;
    int[] depth;

    /** Whether it avoids others. If not, its yielding is 0. */
    boolean[] avoids;

    /** The most that any body can go. */
    float topSpeed;

    /** Whether a walker has come that the others did not know of when they decided. */
    boolean hasNewcomers;

    private int count;
    private int walkers;
    private double radii;
    private double speeds;
    private double ranges;

    Crowd(int capacity) {
        resize(capacity);
    }

    @Override
    public void reset() {
        count = 0;
        walkers = 0;
        radii = 0;
        speeds = 0;
        ranges = 0;
        topSpeed = 0;
        hasNewcomers = false;
        usual.clear();
        outstanding.clear();
    }

    boolean isMoving(int body) {
        return velocityX[body] != 0 || velocityZ[body] != 0;
    }

    /** Whether it needs room in some direction, even if it is held up. */
    boolean isDriven(int body) {
        return driveX[body] != 0 || driveZ[body] != 0;
    }

    /** Finds at least the bodies whose edges are within a range of a place, and returns how many. */
    int collect(float atX, float atZ, float range, int[] into) {
        int found = outstanding.collect(atX, atZ, range + outstanding.widest, into, 0);
        return usual.collect(atX, atZ, range + usual.widest, into, found);
    }

    boolean isLevelWith(int body, float feet, float tall) {
        return y[body] - feet <= tall && feet - y[body] <= height[body];
    }

    void update(Tick tick) {
        reset();
        int needed = 0;
        for (Cursor rows = tick.query(ALL); rows.next(); ) needed += rows.to() - rows.from();
        if (needed > entity.length) {
            resize(2 * needed);
            tick.reportGrowth("bodies to avoid", entity.length);
        }
        for (Cursor rows = tick.query(ALL); rows.next(); ) add(rows);
        if (walkers > 0) sort();
    }

    private void add(Rows rows) {
        int size = rows.to() - rows.from();
        System.arraycopy(rows.entities(), rows.from(), entity, count, size);
        copy(rows, Position.X, x);
        copy(rows, Position.Y, y);
        copy(rows, Position.Z, z);
        copy(rows, Body.RADIUS, radius);
        copy(rows, Body.HEIGHT, height);
        boolean moves = rows.has(Velocity.TYPE);
        copyOrClear(moves, rows, Velocity.X, velocityX);
        copyOrClear(moves, rows, Velocity.Z, velocityZ);
        boolean steers = rows.has(Avoidance.TYPE) && rows.has(AvoidanceState.TYPE) && rows.has(Walker.TYPE);
        copyOrClear(steers, rows, Avoidance.YIELDING, yielding);
        copyOrClear(steers, rows, AvoidanceState.DRIVE_X, driveX);
        copyOrClear(steers, rows, AvoidanceState.DRIVE_Z, driveZ);
        if (steers) {
            addWalkers(rows);
        } else {
            Arrays.fill(avoids, count, count + size, false);
            Arrays.fill(speed, count, count + size, Float.POSITIVE_INFINITY);
        }
        count += size;
    }

    private void addWalkers(Rows rows) {
        int size = rows.to() - rows.from();
        copy(rows, AvoidanceState.BEARING_X, bearingX);
        copy(rows, AvoidanceState.BEARING_Z, bearingZ);
        copy(rows, AvoidanceState.DELAY, delay);
        System.arraycopy(rows.read(AvoidanceState.CLAIM), rows.from(), claim, count, size);
        System.arraycopy(rows.read(AvoidanceState.PUSH), rows.from(), push, count, size);
        System.arraycopy(rows.read(AvoidanceState.DEPTH), rows.from(), depth, count, size);
        System.arraycopy(rows.read(Avoidance.ON), rows.from(), avoids, count, size);
        copy(rows, Walker.SPEED, speed);
        float[] range = rows.read(AvoidanceState.RANGE);
        for (int row = rows.from(), body = count; row < rows.to(); row++, body++) {
            radii += radius[body];
            speeds += speed[body];
            ranges += range[row];
            if (speed[body] > topSpeed) topSpeed = speed[body];
            if (!avoids[body]) yielding[body] = 0;
            else hasNewcomers |= range[row] == 0;
        }
        walkers += size;
    }

    private void sort() {
        float meanRadius = (float) Math.max(0.01, radii / walkers);
        float wide = OUTSTANDING * meanRadius;
        float fast = OUTSTANDING * (float) (speeds / walkers);
        for (int body = 0; body < count; body++) {
            float pace = Vector2f.length(velocityX[body], velocityZ[body]);
            if (!(radius[body] > 0) || !Float.isFinite(x[body] + z[body] + pace)) continue;
            if (pace > speed[body]) speed[body] = pace;
            (radius[body] > wide || pace > fast ? outstanding : usual).add(body, radius[body], pace);
        }
        topSpeed = Math.max(topSpeed, Math.max(usual.fastest, outstanding.fastest));
        // Each row of cells costs a query a mispredicted branch, so cells are about as wide as walkers look.
        float cell = Math.max(CELL * meanRadius, (float) (ranges / walkers));
        usual.build(x, z, cell);
        outstanding.build(x, z, cell + outstanding.widest + 2 * outstanding.fastest);
    }

    private void copy(Rows rows, FloatField field, float[] into) {
        System.arraycopy(rows.read(field), rows.from(), into, count, rows.to() - rows.from());
    }

    private void copyOrClear(boolean present, Rows rows, FloatField field, float[] into) {
        if (present) copy(rows, field, into);
        else Arrays.fill(into, count, count + rows.to() - rows.from(), 0);
    }

    private void resize(int capacity) {
        entity = new long[capacity];
        x = new float[capacity];
        y = new float[capacity];
        z = new float[capacity];
        radius = new float[capacity];
        height = new float[capacity];
        velocityX = new float[capacity];
        velocityZ = new float[capacity];
        yielding = new float[capacity];
        driveX = new float[capacity];
        driveZ = new float[capacity];
        bearingX = new float[capacity];
        bearingZ = new float[capacity];
        delay = new float[capacity];
        speed = new float[capacity];
        claim = new long[capacity];
        push = new long[capacity];
        depth = new int[capacity];
        avoids = new boolean[capacity];
        usual.reserve(capacity);
        outstanding.reserve(capacity);
    }
}
