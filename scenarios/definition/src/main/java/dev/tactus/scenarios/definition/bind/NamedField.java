package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A field as a user names it, such as {@code health.points}. */
public record NamedField(String name, Component<?> type, Field<?> field) {
    /** Of one of a world's components. */
    public static NamedField of(String name, World world, Place place) {
        Map<String, RecordType<?>> types = PluginCatalog.byName(world.types().stream()
                .filter(type -> type instanceof Component<?>)
                .toList());
        for (int dot = name.lastIndexOf('.'); dot > 0; dot = name.lastIndexOf('.', dot - 1)) {
            if (!(types.get(name.substring(0, dot)) instanceof Component<?> type)) continue;
            String field = name.substring(dot + 1);
            return new NamedField(
                    name,
                    type,
                    type.findField(field)
                            .orElseThrow(() -> new BadInputException(
                                    place,
                                    "unknown field " + Spelling.quote(field)
                                            + Spelling.hint(
                                                    field,
                                                    type.fields().stream()
                                                            .map(Field::name)
                                                            .toList()))));
        }
        String first = name.replaceFirst("\\..*", "");
        throw new BadInputException(
                place,
                types.containsKey(name)
                        ? "expected a field, as in " + name
                                + types.get(name).fields().stream()
                                        .findFirst()
                                        .map(field -> "." + field.name())
                                        .orElse(".FIELD")
                        : "unknown component " + Spelling.quote(first)
                                + Spelling.hint(
                                        first,
                                        types.keySet().stream()
                                                .filter(known -> !known.contains("."))
                                                .toList()));
    }

    /** As files spell it, or nothing if the entity lacks the component. */
    public Optional<Object> in(World world, long entity) {
        if (!world.has(entity, type)) return Optional.empty();
        if (field instanceof FloatField floats) return Optional.of(world.get(entity, floats));
        if (field instanceof DoubleField doubles) return Optional.of(world.get(entity, doubles));
        return Optional.of(
                Spelling.ofValue(type.valuesOf(world.get(entity, type)).get(field.index())));
    }

    /** The entities that have one of the fields. */
    public static LongList entitiesWith(List<NamedField> fields, World world) {
        LongSet found = new LongLinkedOpenHashSet();
        fields.stream().map(NamedField::type).distinct().forEach(type -> {
            for (Cursor rows = world.query(Query.with(type)); rows.next(); ) {
                for (int row = rows.from(); row < rows.to(); row++) found.add(rows.entities()[row]);
            }
        });
        return new LongArrayList(found);
    }
}
