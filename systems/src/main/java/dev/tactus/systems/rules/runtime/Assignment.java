package dev.tactus.systems.rules.runtime;

import dev.tactus.ecs.data.Constant;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Tick;
import java.util.stream.Stream;

/** Tells {@code --why} that a rule has changed a field. */
public final class Assignment {
    private static final Reason SETS = Reason.of("tactus.rule-sets", "has {} set to {} by the rule {}");

    private final FieldKind kind;
    private final int name;

    /** The symbols of a truth's or an enum's values. */
    private final int[] words;

    public Assignment(Field<?> field, Usage usage) {
        kind = field.kind();
        name = usage.symbol(field.owner().name().replaceFirst(".*\\.", "") + "." + field.name());
        words = (kind == FieldKind.BOOLEAN
                        ? Stream.of("false", "true")
                        : field.constants().stream().map(Constant::spelling))
                .mapToInt(usage::symbol)
                .toArray();
    }

    void tell(Tick tick, long entity, double value, long[] entities, int rule) {
        Reason.Values values = tick.explain(entity, SETS).symbol(name);
        switch (kind) {
            case BOOLEAN, ENUM -> values.symbol(words[(int) value]);
            case SYMBOL -> values.symbol((int) value);
            case ENTITY -> values.entity(entities[(int) value]);
            default -> values.number(value);
        }
        values.symbol(rule);
    }
}
