package dev.tactus.ecs.control;

import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;
import java.util.Map;

/**
 * An input of every world: sets an {@link Editable} field as the tick starts. It is ignored if the entity lacks the
 * field, or if the value is not one that the field allows.
 *
 * @param field the field's {@link Field#key()}
 * @param value a truth is 0 or 1, a constant its ordinal, and a symbol its id
 * @param allAlike whether all other entities of the same prefab get the value too
 */
public record SetField(@EntityRef long entity, long field, double value, boolean allAlike) {
    public static final EventType<SetField> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.setField", SetField.class);
    public static final LongField ENTITY = TYPE.longField("entity");
    public static final LongField FIELD = TYPE.longField("field");
    public static final DoubleField VALUE = TYPE.doubleField("value");
    public static final BooleanField ALL_ALIKE = TYPE.booleanField("allAlike");

    /**
     * Sets one entity's field to a value as a scenario file would give it.
     *
     * @throws IllegalArgumentException if the field is not editable, or does not allow the value
     */
    public static SetField of(long entity, Field<?> field, String value) {
        return (SetField) Control.of(field).input(entity, Map.of(field.name(), value));
    }
}
