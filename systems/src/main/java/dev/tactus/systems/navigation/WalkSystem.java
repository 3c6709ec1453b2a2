package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.OwnMotion;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.motion.MotionPlugin;
import org.joml.Vector2f;

/** The walkers' motor. It moves each along the surface by its velocity, as far as walls and zones let it. */
final class WalkSystem implements RowSystem {
    private static final Scratch<Vector2f> MOVE = Scratch.of(Vector2f::new);

    /** The cosine of the angle within which a velocity is along the preferred one. */
    private static final float ALONG = 0.85f;

    /** In metres. In a shorter one, no stairs climb so far that the walker could be taken to be under them. */
    private static final float SHORT_STRIDE = 0.3f;

    @Override
    public void declare(Access access) {
        access.with(Walker.TYPE)
                .without(OwnMotion.TYPE, Carried.TYPE)
                .reads(Body.TYPE, AgentClass.TYPE, PathState.TYPE, Corner.LIST)
                .writes(Position.TYPE, Velocity.TYPE, Step.TYPE, Hindrance.TYPE, Heading.TYPE)
                .optional(Heading.TYPE);
        access.reads(NavQuery.RESOURCE).uses(Mover.SCRATCH).uses(MOVE).after(MotionPlugin.MOVE);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        stopAtWalls(rows, tick);
        if (rows.has(Heading.TYPE)) face(rows);
        advance(rows, Position.X, Step.X, Velocity.X, tick.seconds());
        advance(rows, Position.Z, Step.Z, Velocity.Z, tick.seconds());
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        boolean flat = nav.isFlat();
        float[] x = rows.read(Position.X);
        float[] y = rows.write(Position.Y);
        float[] z = rows.read(Position.Z);
        float[] rise = rows.read(Velocity.Y);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (flat) {
                y[i] += rise[i] * tick.seconds();
                continue;
            }
            boolean far = nav.hasStoreys()
                    && Vector2f.length(rows.read(Velocity.X)[i], rows.read(Velocity.Z)[i]) * tick.seconds()
                            > SHORT_STRIDE;
            y[i] = far ? heightAfterStride(rows, i, nav, tick.seconds()) : nav.heightAt(x[i], y[i], z[i]);
        }
    }

    /** It follows the floor round the corners that the stride has passed. */
    private static float heightAfterStride(Rows rows, int row, NavQuery nav, float seconds) {
        float velocityX = rows.read(Velocity.X)[row];
        float velocityZ = rows.read(Velocity.Z)[row];
        float x = rows.read(Position.X)[row] - velocityX * seconds;
        float y = rows.read(Position.Y)[row];
        float z = rows.read(Position.Z)[row] - velocityZ * seconds;
        Lists corners = rows.read(Corner.LIST);
        boolean asWished = velocityX == rows.read(Step.WISH_X)[row] && velocityZ == rows.read(Step.WISH_Z)[row];
        int passed = rows.read(Step.CORNER)[row] - 1;
        if (asWished && passed >= rows.read(PathState.CORNER)[row]) {
            y = StoreyRoute.heightAt(rows, row, x, z, passed, nav);
            x = corners.read(Corner.X)[corners.start(row) + passed];
            z = corners.read(Corner.Z)[corners.start(row) + passed];
        }
        return nav.heightAfter(x, y, z, rows.read(Position.X)[row], rows.read(Position.Z)[row]);
    }

    /** A move that a search has tested needs no test, unless something has changed it since. */
    private static void stopAtWalls(Rows rows, Tick tick) {
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        Mover mover = tick.scratch(Mover.SCRATCH).show(rows);
        Vector2f move = tick.scratch(MOVE);
        float[] x = rows.read(Position.X);
        float[] y = rows.read(Position.Y);
        float[] z = rows.read(Position.Z);
        float[] velocityX = rows.write(Velocity.X);
        float[] velocityZ = rows.write(Velocity.Z);
        float[] wishX = rows.read(Step.WISH_X);
        float[] wishZ = rows.read(Step.WISH_Z);
        boolean[] safe = rows.read(Step.SAFE);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if ((safe[i] && velocityX[i] == wishX[i] && velocityZ[i] == wishZ[i])
                    || (velocityX[i] == 0 && velocityZ[i] == 0)) {
                continue;
            }
            float byX = velocityX[i] * tick.seconds();
            float byZ = velocityZ[i] * tick.seconds();
            nav.move(mover.at(i), x[i], y[i], z[i], move.set(byX, byZ));
            if (move.equals(byX, byZ)) continue;
            rows.write(Hindrance.NOW)[i] = true;
            velocityX[i] = move.x / tick.seconds();
            velocityZ[i] = move.y / tick.seconds();
        }
    }

    /** Along its way, unless it is jostled far off what it prefers. Otherwise each push would swing its view round. */
    private static void face(Rows rows) {
        float[] velocityX = rows.read(Velocity.X);
        float[] velocityZ = rows.read(Velocity.Z);
        float[] wishX = rows.read(Step.WISH_X);
        float[] wishZ = rows.read(Step.WISH_Z);
        float[] x = rows.write(Heading.X);
        float[] z = rows.write(Heading.Z);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            float speed = Vector2f.length(velocityX[i], velocityZ[i]);
            float wished = Vector2f.length(wishX[i], wishZ[i]);
            if (!(wished >= Heading.SLOWEST)) continue;
            boolean along = velocityX[i] * wishX[i] + velocityZ[i] * wishZ[i] > ALONG * speed * wished;
            x[i] = along ? velocityX[i] / speed : wishX[i] / wished;
            z[i] = along ? velocityZ[i] / speed : wishZ[i] / wished;
        }
    }

    private static void advance(
            Rows rows, FloatField position, DoubleField precise, FloatField velocity, double seconds) {
        float[] at = rows.write(position);
        double[] kept = rows.write(precise);
        float[] by = rows.read(velocity);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            kept[i] = Step.precise(kept[i], at[i]) + by[i] * seconds;
            at[i] = (float) kept[i];
        }
    }
}
