package dev.tactus.systems.character;

import dev.tactus.components.character.Controls;
import dev.tactus.components.character.Fell;
import dev.tactus.components.character.Footing;
import dev.tactus.components.character.Runner;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.surface.Mover;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.motion.MotionPlugin;
import dev.tactus.systems.navigation.NavigationPlugin;
import org.joml.Vector2f;

/** Has each runner jump, run and fall. Its velocity is then the one that it really had, without its platform's. */
final class RunSystem implements RowSystem {
    private static final Scratch<Vector2f> MOVE = Scratch.of(Vector2f::new);
    private static final Reason JUMPS =
            Reason.of("tactus.jumps", "jumps at x {}, z {}").starting("Jump");
    private static final Reason FELL = Reason.of("tactus.fell", "falls at x {}, z {}, and starts again at x {}, z {}");

    @Override
    public void declare(Access access) {
        Contacts.declare(CharacterMotor.declare(access))
                .uses(Mover.SCRATCH)
                .uses(MOVE)
                .reads(Controls.TYPE)
                .writes(SafePoint.TYPE, Hindrance.TYPE)
                .optional(Hindrance.TYPE, Route.TYPE)
                .looksUp(PlatformState.TYPE)
                .emits(Fell.TYPE)
                .after(MotionPlugin.MOVE)
                .before(NavigationPlugin.PROGRESS);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        CharacterMotor motor = tick.scratch(CharacterMotor.SCRATCH);
        motor.around.of(tick);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            motor.read(rows, i);

            if (!rows.read(SafePoint.KNOWN)[i]) {
                noteSafePoint(motor, rows, i);
            }
            move(motor, rows, i, tick);
            if (motor.y < motor.around.nav.heightAt(motor.x, motor.y, motor.z) - motor.around.settings.fallDepth()) {
                respawn(motor, rows, i, tick);
            }
            rows.write(Footing.SECURE)[i] = motor.isSecure();
            if (rows.read(Footing.SECURE)[i]
                    && !tick.has(motor.solid, PlatformState.TYPE)
                    && !tick.has(motor.solid, Carried.TYPE)) {
                noteSafePoint(motor, rows, i);
            }
            motor.write(rows, i);
        }
    }

    /** Something else may throw it up, by giving it a velocity. */
    private static void move(CharacterMotor motor, Rows rows, int row, Tick tick) {
        float seconds = tick.seconds();
        if (motor.grounded && rows.read(Controls.JUMP)[row]) {
            motor.rise = rows.read(Runner.JUMP_SPEED)[row];
            rows.write(Footing.JUMPED)[row] = true;
            tick.explain(rows.entities()[row], JUMPS)
                    .number(rows.read(Position.X)[row])
                    .number(rows.read(Position.Z)[row]);
        }
        if (motor.rise > 0) {
            motor.leaveGround();
        }
        run(motor, rows, row, tick);
        if (!motor.grounded) {
            motor.fly(seconds);
        }
        rows.write(Velocity.X)[row] = (motor.x - rows.read(Position.X)[row]) / seconds;
        rows.write(Velocity.Z)[row] = (motor.z - rows.read(Position.Z)[row]) / seconds;
    }

    /** On the level, as far as other runners, solids and walls let it. */
    private static void run(CharacterMotor motor, Rows rows, int row, Tick tick) {
        float x = motor.x;
        float z = motor.z;
        Vector2f move = tick.scratch(MOVE)
                .set(rows.read(Velocity.X)[row], rows.read(Velocity.Z)[row])
                .mul(tick.seconds());
        float wished = move.length();
        Contacts contacts = tick.scratch(Contacts.SCRATCH);
        boolean turned = contacts.restrain(tick, rows.entities()[row], x, z, move);
        if (turned && isRouted(rows, row)) {
            motor.around.nav.move(tick.scratch(Mover.SCRATCH).show(rows).at(row), x, motor.y, z, move);
        }
        motor.walk(move.x, move.y);
        if (!contacts.allows(move.set(motor.x - x, motor.z - z))) motor.goBack(x, z);
        if (rows.has(Hindrance.TYPE)) {
            rows.write(Hindrance.NOW)[row] |= turned || Vector2f.distance(x, z, motor.x, motor.z) < wished / 2;
        }
    }

    /** Such a one keeps out of pits and zones while it slips past another, as its route does. */
    private static boolean isRouted(Rows rows, int row) {
        return rows.has(Route.TYPE) && rows.read(Route.STATUS)[row] == Route.Status.WALKING.ordinal();
    }

    private static void noteSafePoint(CharacterMotor motor, Rows rows, int row) {
        rows.write(SafePoint.KNOWN)[row] = true;
        rows.write(SafePoint.X)[row] = motor.x;
        rows.write(SafePoint.Y)[row] = motor.y;
        rows.write(SafePoint.Z)[row] = motor.z;
    }

    private static void respawn(CharacterMotor motor, Rows rows, int row, Tick tick) {
        float x = motor.x;
        float z = motor.z;
        motor.x = rows.read(SafePoint.X)[row];
        motor.y = rows.read(SafePoint.Y)[row];
        motor.z = rows.read(SafePoint.Z)[row];
        motor.rise = 0;
        if (motor.floorAt(motor.x, motor.z) == Float.NEGATIVE_INFINITY) {
            findGround(motor, tick.scratch(Mover.SCRATCH).show(rows).at(row));
        }
        rows.write(Footing.FALLS)[row]++;
        tick.commands()
                .emit(Fell.TYPE)
                .set(Fell.RUNNER, rows.entities()[row])
                .set(Fell.X, x)
                .set(Fell.Z, z);
        tick.explain(rows.entities()[row], FELL)
                .number(x)
                .number(z)
                .number(motor.x)
                .number(motor.z);
    }

    /** For a safe point that is no longer one. */
    private static void findGround(CharacterMotor motor, Mover mover) {
        if (!motor.around.nav.nearest(mover, motor.x, motor.y, motor.z, motor.place)) return;
        motor.x = motor.place.x;
        motor.y = motor.place.y;
        motor.z = motor.place.z;
    }
}
