package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * An input: changes a weight of a preset, for all agents of the world. An unknown preset or choice is ignored.
 *
 * @param choice an action or a branch
 * @param weight below 0, as by default, it takes the choice out of the preset: an action then weighs nothing, and a
 *     branch as much as what is in it
 */
public record SetWeight(
        Symbol preset,
        Symbol choice,

        @Default("-1") @Range(min = -1, max = Decisions.MAX_WEIGHT)
        double weight) {
    public static final EventType<SetWeight> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.setWeight", SetWeight.class);
    public static final IntField PRESET = TYPE.intField("preset");
    public static final IntField CHOICE = TYPE.intField("choice");
    public static final DoubleField WEIGHT = TYPE.doubleField("weight");
}
