package dev.tactus.systems.character;

import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** A runner's last safe point: where it stood clear of every edge, on something that does not move. */
@Working
record SafePoint(boolean known, float x, float y, float z) {
    static final Component<SafePoint> TYPE = Component.of(MethodHandles.lookup(), "tactus.refuge", SafePoint.class);
    static final BooleanField KNOWN = TYPE.booleanField("known");
    static final FloatField X = TYPE.floatField("x");
    static final FloatField Y = TYPE.floatField("y");
    static final FloatField Z = TYPE.floatField("z");
}
