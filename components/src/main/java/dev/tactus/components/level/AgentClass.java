package dev.tactus.components.level;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Says where an entity may go, and makes it set off triggers.
 *
 * @param name the class that a zone's {@link AppliesTo} names
 * @param maxSlope the steepest ground that it walks on
 */
public record AgentClass(
        Symbol name,

        @Default("90") @Range(min = 0, max = 90) @Unit("degrees")
        float maxSlope) {
    public static final Component<AgentClass> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.agentClass", AgentClass.class);
    public static final IntField NAME = TYPE.intField("name");
    public static final FloatField MAX_SLOPE = TYPE.floatField("maxSlope");

    /** A class that no slope stops. */
    public AgentClass(String name) {
        this(Symbol.of(name), 90);
    }
}
