package dev.tactus.systems.study;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import java.lang.invoke.MethodHandles;

/** Where a walker was before this tick's move. A teleport comes earlier, and so crosses no line. */
@Working
record PreviousPosition(float x, float z) {
    static final Component<PreviousPosition> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.footprint", PreviousPosition.class);
    static final FloatField X = TYPE.floatField("x");
    static final FloatField Z = TYPE.floatField("z");

    static void leave(Rows rows, Tick tick) {
        System.arraycopy(rows.read(Position.X), rows.from(), rows.write(X), rows.from(), rows.to() - rows.from());
        System.arraycopy(rows.read(Position.Z), rows.from(), rows.write(Z), rows.from(), rows.to() - rows.from());
    }
}
