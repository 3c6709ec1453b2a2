package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * A player against the {@link Monster}s of this entity. All who fight are items of its lists, so that battles run side by side on any number of threads.
 *
 * @param party if it is given no monsters, how many are generated, from the species of {@code type} and with this {@code intelligence}
 * @param auto whether the built-in policy plays. Otherwise each turn waits for a {@link PlayerMove}
 * @param turnSeconds the least time from one turn to the next
 */
public record Battle(
        Symbol playerClass,
        @Default("3") @Range(min = 1, max = 7) int party,
        @Default("any") Symbol type,
        Monster.Intelligence intelligence,
        @Default("50") @Range(min = 1) int turnLimit,

        @Default("true") @Editable(category = "Battle", label = "Plays itself")
        boolean auto,

        @Range(min = 0, max = 1e6) @Unit("s") @Editable(category = "Battle", label = "A turn takes", max = 10)
        float turnSeconds) {
    public static final Component<Battle> TYPE = Component.of(MethodHandles.lookup(), "tactus.battle", Battle.class);
    public static final IntField PLAYER_CLASS = TYPE.intField("playerClass");
    public static final IntField PARTY = TYPE.intField("party");
    public static final IntField MONSTER_TYPE = TYPE.intField("type");
    public static final IntField INTELLIGENCE = TYPE.intField("intelligence");
    public static final IntField TURN_LIMIT = TYPE.intField("turnLimit");
    public static final BooleanField AUTO = TYPE.booleanField("auto");
    public static final FloatField TURN_SECONDS = TYPE.floatField("turnSeconds");

    /** The type that stands for all. */
    public static final Symbol ANY = Symbol.of("any");
}
