package dev.tactus.net.model;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Optional;

/**
 * Which entities a viewer is sent, and how often. As an input, it changes that while the world runs.
 *
 * @param maxHigh this many of the nearest within {@code highRadius} are sent in every tick, up to half of {@code maxKnown}
 * @param lowInterval how often every other within {@code lowRadius} is sent
 * @param spread whether those take turns over the interval, or all come in one pulse
 */
public record Priorities(
        @Default("6") @Range(min = 0, max = 4096) int maxHigh,
        @Default("20") @Range(min = 0, max = 1e5) @Unit("m") float highRadius,
        @Default("45") @Range(min = 0, max = 1e5) @Unit("m") float lowRadius,
        @Default("0.7") @Range(min = 0, max = 60) @Unit("s") float lowInterval,
        @Default("true") boolean spread) {
    public static final EventType<Priorities> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.priorities", Priorities.class);
    public static final IntField MAX_HIGH = TYPE.intField("maxHigh");
    public static final FloatField HIGH_RADIUS = TYPE.floatField("highRadius");
    public static final FloatField LOW_RADIUS = TYPE.floatField("lowRadius");
    public static final FloatField LOW_INTERVAL = TYPE.floatField("lowInterval");
    public static final BooleanField SPREAD = TYPE.booleanField("spread");

    /** The names that server operators know, and the field that each means. */
    public static final Map<String, Field<?>> ALIASES = Map.of(
            "ZombieUpdateMaxHighPriority",
            MAX_HIGH,
            "ZombieUpdateRadiusHighPriority",
            HIGH_RADIUS,
            "ZombieUpdateRadiusLowPriority",
            LOW_RADIUS,
            "ZombieUpdateDelta",
            LOW_INTERVAL);

    /** The field of this name or alias. */
    public static Optional<Field<?>> fieldOf(String name) {
        return TYPE.fields().stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .or(() -> Optional.ofNullable(ALIASES.get(name)));
    }

    /**
     * With one field changed, by its name or alias.
     *
     * @throws IllegalArgumentException for an unknown name or a wrong value
     */
    public Priorities with(String name, String value) {
        Field<?> field = fieldOf(name)
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no setting \"" + name + "\"; there are " + TYPE.fields()));
        // Operators' files give a count as 6.0.
        String text = field.equals(MAX_HIGH) ? value.replaceFirst("\\.0*$", "") : value;
        return TYPE.builder(this).withText(field, text).build();
    }
}
