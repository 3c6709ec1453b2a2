package dev.tactus.systems.avoidance;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Avoidance;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector2f;

/** The walker whose velocity is being chosen, with the bodies round it. It is a part of a thread's scratch. */
@SuppressWarnings("NullAway.Init") // show(...) sets these fields.
final class Avoider {
    /** The most neighbours that it heeds. */
    static final int MOST = 128;

    /** In the distance at which two touch. */
    private static final float BESIDE = 1.6f;

    final Mover mover = new Mover();
    final StateColumns state = new StateColumns();
    Crowd crowd;
    NavQuery nav;
    Tick tick;
    Rows rows;
    int row;

    long entity;
    float x;
    float y;
    float z;
    float radius;
    float yielding;

    /** The most that it can go. */
    float speed;

    /** Its preferred velocity, and the length of that. */
    float wishX;

    float wishZ;
    float wished;

    /** The direction of its wish, or 0. */
    float aheadX;

    float aheadZ;

    /** As it moved in the last tick. */
    float velocityX;

    float velocityZ;

    /** Of each neighbour: its index in the crowd, the way to it, and the distance at which the two would touch. */
    int neighbours;

    final int[] body = new int[MOST];
    final float[] toX = new float[MOST];
    final float[] toZ = new float[MOST];
    final float[] distance = new float[MOST];
    final float[] touching = new float[MOST];

    int[] models;
    float[] horizons;
    boolean[] goalTaken;
    boolean[] crowded;

    private long[] entities;
    private float[] allX;
    private float[] allY;
    private float[] allZ;
    private float[] radii;
    private float[] heights;
    private float[] yieldings;
    private float[] speeds;

    void show(Rows some, Tick now) {
        rows = some;
        tick = now;
        crowd = now.read(Crowd.RESOURCE);
        nav = now.read(NavQuery.RESOURCE);
        mover.show(some);
        state.show(some);
        models = some.read(Avoidance.MODEL);
        horizons = some.read(Avoidance.HORIZON);
        goalTaken = some.write(Hindrance.GOAL_TAKEN);
        crowded = some.write(Hindrance.CROWDED);
        entities = some.entities();
        allX = some.read(Position.X);
        allY = some.read(Position.Y);
        allZ = some.read(Position.Z);
        radii = some.read(Body.RADIUS);
        heights = some.read(Body.HEIGHT);
        yieldings = some.read(Avoidance.YIELDING);
        speeds = some.read(Walker.SPEED);
    }

    void moveTo(int index, float preferredX, float preferredZ) {
        row = index;
        entity = entities[row];
        x = allX[row];
        y = allY[row];
        z = allZ[row];
        radius = radii[row];
        yielding = yieldings[row];
        wishX = preferredX;
        wishZ = preferredZ;
        wished = Vector2f.length(wishX, wishZ);
        aheadX = wished > 0 ? wishX / wished : 0;
        aheadZ = wished > 0 ? wishZ / wished : 0;
        speed = wished > speeds[row] ? wished : speeds[row];
    }

    /**
     * Finds the bodies at its height that are within a gap of it, and returns that gap. It is less than was asked for where so many
     * would not fit.
     *
     * @param seconds outstanding bodies count if they could come within the gap in this time
     */
    float look(float gap, float seconds) {
        float within = gap;
        int found = collect(within, seconds);
        for (int tries = 0; found == MOST && within > 0; tries++) {
            within = tries < 4 && within > radius ? within / 2 : 0;
            found = collect(within, 0);
        }
        neighbours = 0;
        velocityX = 0;
        velocityZ = 0;
        for (int i = 0; i < found; i++) note(body[i]);
        return within;
    }

    float gap(int neighbour) {
        return distance[neighbour] - touching[neighbour];
    }

    /** The cosine between its wish and a neighbour's drive. */
    float alignmentWith(int neighbour) {
        return aheadX * crowd.driveX[body[neighbour]] + aheadZ * crowd.driveZ[body[neighbour]];
    }

    /** How far it is to the right of the line that a neighbour is driven along. */
    float acrossLaneOf(int neighbour) {
        return toX[neighbour] * crowd.driveZ[body[neighbour]] - toZ[neighbour] * crowd.driveX[body[neighbour]];
    }

    /** Whether a neighbour is right beside it. Slim people keep as far apart as others. */
    boolean isBeside(int neighbour) {
        return distance[neighbour] < BESIDE * Math.max(PedestrianModel.STANDING, touching[neighbour]);
    }

    /** How much of the way out of a collision is its own to go. */
    float share(int neighbour) {
        float both = yielding + crowd.yielding[body[neighbour]];
        return both > 0 ? yielding / both : 1;
    }

    /** Whether a neighbour comes on whatever this walker does. */
    boolean isUnyielding(int neighbour) {
        return crowd.yielding[body[neighbour]] == 0 && crowd.isMoving(body[neighbour]);
    }

    /** 1 for its right, -1 for its left, or 0. */
    int side() {
        int side = rows.read(Avoidance.SIDE)[row];
        if (side == Avoidance.Side.NONE.ordinal()) return 0;
        return side == Avoidance.Side.RIGHT.ordinal() ? 1 : -1;
    }

    private int collect(float gap, float seconds) {
        int found = 0;
        if (!crowd.outstanding.isEmpty()) {
            float reach = crowd.outstanding.widest + gap + seconds * (speed + crowd.outstanding.fastest);
            found = crowd.outstanding.collect(x, z, radius + reach, body, 0);
        }
        return crowd.usual.collect(x, z, radius + crowd.usual.widest + gap, body, found);
    }

    private void note(int other) {
        if (crowd.entity[other] == entity) {
            velocityX = crowd.velocityX[other];
            velocityZ = crowd.velocityZ[other];
            return;
        }
        if (!crowd.isLevelWith(other, y, heights[row])) return;
        int at = neighbours++;
        body[at] = other;
        toX[at] = crowd.x[other] - x;
        toZ[at] = crowd.z[other] - z;
        // Two in one place part by their handles.
        if (toX[at] == 0 && toZ[at] == 0) toX[at] = entity < crowd.entity[other] ? -1e-6f : 1e-6f;
        distance[at] = Vector2f.length(toX[at], toZ[at]);
        touching[at] = radius + crowd.radius[other];
    }
}
