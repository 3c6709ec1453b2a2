package dev.tactus.components.rules;

import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An input that sets one of a model's {@code variables} as the tick starts. One that names no variable is ignored. */
public record SetVariable(Symbol name, double value) {
    public static final EventType<SetVariable> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.setVariable", SetVariable.class);
    public static final IntField NAME = TYPE.intField("name");
    public static final DoubleField VALUE = TYPE.doubleField("value");
}
