package dev.tactus.systems.character;

import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;

/** Moves riders with their platforms at once, so that every later system finds the two together. */
final class CarrySystem implements RowSystem {
    @Override
    public void declare(Access access) {
        CharacterMotor.declare(access).looksUp(PlatformState.TYPE).after("level.zones");
    }

    @Override
    public void update(Rows rows, Tick tick) {
        CharacterMotor motor = tick.scratch(CharacterMotor.SCRATCH);
        motor.around.of(tick);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            motor.read(rows, i);
            long platform = motor.solid;
            if (tick.has(platform, PlatformState.TYPE)) {
                // Off its feet meanwhile, since the platform is at the end of the way already.
                motor.grounded = false;
                motor.y += tick.get(platform, PlatformState.MOVED_Y);
                motor.walk(tick.get(platform, PlatformState.MOVED_X), tick.get(platform, PlatformState.MOVED_Z));
                motor.grounded = true;
            }
            motor.meetRisingSolids();
            motor.write(rows, i);
        }
    }
}
