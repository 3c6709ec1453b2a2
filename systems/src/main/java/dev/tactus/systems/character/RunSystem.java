package dev.tactus.systems.character;

import dev.tactus.components.character.Controls;
import dev.tactus.components.character.Fell;
import dev.tactus.components.character.Footing;
import dev.tactus.components.character.Runner;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.smart.Acted;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.internal.shared.ActionEvents;
import dev.tactus.systems.motion.MotionPlugin;

/** Has each runner jump, run, fall and act. Its velocity is then the one that it really had, without its platform's. */
final class RunSystem implements RowSystem {
    private static final Reason FELL = Reason.of("tactus.fell", "falls at x {}, z {}, and starts again at x {}, z {}");

    @Override
    public void declare(Access access) {
        CharacterMotor.declare(access)
                .reads(Controls.TYPE)
                .writes(SafePoint.TYPE)
                .looksUp(PlatformState.TYPE)
                .emits(Fell.TYPE)
                .emits(Acted.TYPE)
                .after(MotionPlugin.MOVE);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        CharacterMotor mover = tick.scratch(CharacterMotor.SCRATCH);
        mover.around.of(tick);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            mover.read(rows, i);
            act(rows, i, tick);
            if (!rows.read(SafePoint.KNOWN)[i]) {
                noteRefuge(mover, rows, i);
            }
            move(mover, rows, i, tick.seconds());
            if (mover.y
                    < mover.around.level.map().heightAt(mover.x, mover.z) - mover.around.solids.settings.fallDepth()) {
                respawn(mover, rows, i, tick);
            }
            rows.write(Footing.SECURE)[i] = mover.isSecure();
            if (rows.read(Footing.SECURE)[i] && !tick.has(mover.solid, PlatformState.TYPE)) {
                noteRefuge(mover, rows, i);
            }
            mover.write(rows, i);
        }
    }

    private static void act(Rows rows, int row, Tick tick) {
        int action = rows.read(Controls.ACTION)[row];
        if (action != 0) {
            ActionEvents.emit(tick, rows, row, action);
        }
    }

    /** Something else may throw it up, by giving it a velocity. */
    private static void move(CharacterMotor mover, Rows rows, int row, float seconds) {
        if (mover.grounded && rows.read(Controls.JUMP)[row]) {
            mover.rise = rows.read(Runner.JUMP_SPEED)[row];
            rows.write(Footing.JUMPED)[row] = true;
        }
        if (mover.rise > 0) {
            mover.leaveGround();
        }
        mover.walk(rows.read(Velocity.X)[row] * seconds, rows.read(Velocity.Z)[row] * seconds);
        if (!mover.grounded) {
            mover.fly(seconds);
        }
        rows.write(Velocity.X)[row] = (mover.x - rows.read(Position.X)[row]) / seconds;
        rows.write(Velocity.Z)[row] = (mover.z - rows.read(Position.Z)[row]) / seconds;
    }

    private static void noteRefuge(CharacterMotor mover, Rows rows, int row) {
        rows.write(SafePoint.KNOWN)[row] = true;
        rows.write(SafePoint.X)[row] = mover.x;
        rows.write(SafePoint.Y)[row] = mover.y;
        rows.write(SafePoint.Z)[row] = mover.z;
    }

    private static void respawn(CharacterMotor mover, Rows rows, int row, Tick tick) {
        float x = mover.x;
        float z = mover.z;
        mover.x = rows.read(SafePoint.X)[row];
        mover.y = rows.read(SafePoint.Y)[row];
        mover.z = rows.read(SafePoint.Z)[row];
        mover.rise = 0;
        if (mover.floorAt(mover.x, mover.z) == Float.NEGATIVE_INFINITY) {
            findGround(mover, rows, row);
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
                .number(mover.x)
                .number(mover.z);
    }

    /** For a safe point that is no longer one. */
    private static void findGround(CharacterMotor mover, Rows rows, int row) {
        LiveLevel level = mover.around.level;
        NavGrid grid = level.gridOf(rows, row);
        if (grid == null) {
            return;
        }
        int node = level.nodeOutOfWall(grid, mover.x, mover.z);
        if (node == Cell.NONE) {
            return;
        }
        mover.x = level.xOf(grid, node);
        mover.z = level.zOf(grid, node);
        mover.y = level.map().heightAt(mover.x, mover.z);
    }
}
