package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads the fields of any record type from a mapping. Nested fields nest, a vector may be a list, and a list item of one field its value. */
public final class RecordBinder {
    /** How many fields these types had in the first release, whose files may list just those. */
    private static final Map<String, Integer> FIRST_LENGTHS = Map.of(
            "tactus.attachment",
            3,
            "tactus.avoidance",
            3,
            "tactus.body",
            1,
            "tactus.goal",
            6,
            "tactus.lookAt",
            6,
            "tactus.noise",
            4,
            "tactus.waypoint",
            5,
            "tactus.zone",
            7);

    private final Checker check;

    private final Function<Node, Optional<Long>> entities;

    /** For records that cannot name an entity. */
    RecordBinder(Checker check) {
        this(check, node -> {
            check.mistakes.add(
                    node.place(), "this field holds an entity, which only a prefab or an input can name; leave it out");
            return Optional.empty();
        });
    }

    RecordBinder(Checker check, Function<Node, Optional<Long>> entities) {
        this.check = check;
        this.entities = entities;
    }

    /** The record of the node's fields, with the others as in {@code base}. */
    Record bind(RecordType<?> type, Record base, Node node, String what) {
        List<Object> values = new ArrayList<>(type.valuesOf(base));
        bindGroup(type, "", node, what, values);
        return create(type, values, node.place(), what).orElse(base);
    }

    /** A record whose fields all have their defaults, if the record accepts those. */
    Record bind(RecordType<?> type, Node node, String what) {
        return tryBind(type, node, what)
                .orElseThrow(() -> check.mistakes.fatal(node.place(), "reading stops at this " + what));
    }

    /** Nothing if the record refuses its values. */
    Optional<Record> tryBind(RecordType<?> type, Node node, String what) {
        List<Object> values =
                type.fields().stream().map(Field::defaultValue).collect(Collectors.toCollection(ArrayList::new));
        bindGroup(type, "", node, what, values);
        return create(type, values, node.place(), what);
    }

    /** The names that can follow a prefix: {@code target} for {@code target.x}, and after {@code target.}, {@code x}. */
    static List<String> namesUnder(RecordType<?> type, String prefix) {
        return type.fields().stream()
                .map(Field::name)
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()).replaceFirst("\\..*", ""))
                .distinct()
                .toList();
    }

    /** A flat record's fields, as a file would have them. */
    public static Map<String, Object> asJson(RecordType<?> type, Record record) {
        Map<String, Object> json = Json.object();
        List<Object> values = type.valuesOf(record);
        for (Field<?> field : type.fields()) {
            json.put(field.name(), Spelling.ofValue(values.get(field.index())));
        }
        return json;
    }

    private Optional<Record> create(RecordType<?> type, List<Object> values, Place place, String what) {
        try {
            Record record = type.create(values);
            type.valuesOf(record); // A field that was left out may have a default beyond its range.
            return Optional.of(record);
        } catch (RuntimeException refused) { // The record's own constructor can have rules too.
            check.mistakes.add(place, what + ": " + refused.getMessage());
            return Optional.empty();
        }
    }

    private void bindGroup(RecordType<?> type, String prefix, Node node, String what, List<Object> values) {
        List<String> names = namesUnder(type, prefix);
        if (node instanceof Node.Scalar && !node.isNull() && names.size() == 1 && type instanceof ListComponent<?>) {
            bindName(type, prefix + names.get(0), node, what, values);
            return;
        }
        if (Angles.isQuaternion(type, prefix) && Angles.areIn(node)) {
            List<Float> turn = Angles.read(node, what, check);
            for (int i = 0; i < names.size(); i++) {
                values.set(type.field(prefix + names.get(i)).index(), turn.get(i));
            }
            return;
        }
        if (node instanceof Node.Sequence list) {
            bindInOrder(type, prefix, list, what, values);
            return;
        }
        for (Node.Entry entry : check.mapping(node, what).entries().values()) {
            String name = names.contains(entry.key()) ? entry.key() : renamed(type, prefix, entry.key());
            if (names.contains(name)) {
                bindName(type, prefix + name, entry.value(), what + "." + entry.key(), values);
            } else {
                check.unknownToCode("field", entry, " in " + what, names);
            }
        }
    }

    private void bindInOrder(RecordType<?> type, String prefix, Node.Sequence list, String what, List<Object> values) {
        List<String> names = namesUnder(type, prefix);
        if (list.items().size() != names.size()
                && !(prefix.isEmpty() && list.items().size() == FIRST_LENGTHS.getOrDefault(type.name(), -1))) {
            check.mistakes.add(
                    list.place(),
                    what + ": expected " + names.size() + " values " + names + ", found "
                            + list.items().size());
            return;
        }
        for (int i = 0; i < list.items().size(); i++) {
            bindName(type, prefix + names.get(i), list.items().get(i), what + "." + names.get(i), values);
        }
    }

    /** Today's name for a key that was renamed, or else the key. */
    private static String renamed(RecordType<?> type, String prefix, String key) {
        return type.fields().stream()
                .filter(field -> field.name().startsWith(prefix))
                .filter(field ->
                        field.formerNames().stream().anyMatch(old -> (old + ".").startsWith(prefix + key + ".")))
                .map(field -> field.name().substring(prefix.length()).replaceFirst("\\..*", ""))
                .findFirst()
                .orElse(key);
    }

    private void bindName(RecordType<?> type, String name, Node node, String what, List<Object> values) {
        Field<?> field = type.findField(name).orElse(null);
        if (field == null) {
            bindGroup(type, name + ".", node, what, values);
        } else if (field.kind() == FieldKind.ENTITY) {
            entities.apply(node).ifPresent(entity -> values.set(field.index(), entity));
        } else {
            check.value(node, field, what).ifPresent(value -> values.set(field.index(), value));
        }
    }
}
