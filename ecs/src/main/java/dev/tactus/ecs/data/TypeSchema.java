package dev.tactus.ecs.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A type as snapshots, recordings and the wire describe it: by names alone, so that it means the same without its code.
 *
 * @param name its name in files
 * @param role how its values are stored
 * @param fields its flat fields, in order
 */
public record TypeSchema(String name, Role role, List<FieldSchema> fields) {
    /** The ways in which a type is stored. Files hold the names. */
    public enum Role {
        COMPONENT,
        LIST,
        EVENT,
        SETTINGS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One field.
     *
     * @param name its name, with dots if it is nested
     * @param kind what it holds
     * @param constants the names of an enum's constants, by ordinal
     */
    public record FieldSchema(String name, FieldKind kind, List<String> constants) {
        @Override
        public String toString() {
            return name + " (" + (constants.isEmpty() ? kind.spelling() : String.join("|", constants)) + ")";
        }
    }

    public static TypeSchema of(RecordType<?> type) {
        return new TypeSchema(
                type.name(),
                roleOf(type),
                type.fields().stream().map(TypeSchema::describe).toList());
    }

    public List<String> fieldNames() {
        return fields.stream().map(FieldSchema::name).toList();
    }

    /** This schema of an earlier release, with the names that the type, its fields and their constants have today. */
    public TypeSchema renamedTo(RecordType<?> today) {
        List<String> names = renamed(fieldNames(), today.fields(), Field::name, Field::formerNames);
        List<FieldSchema> updated = new ArrayList<>();
        for (FieldSchema field : fields) {
            String current = names.get(updated.size());
            List<Constant> constants =
                    today.findField(current).map(Field::constants).orElse(List.of());
            updated.add(new FieldSchema(
                    current, field.kind, renamed(field.constants, constants, Constant::name, Constant::formerNames)));
        }
        return new TypeSchema(today.name(), role, updated);
    }

    /**
     * Each saved name, or the name of what has taken it over. A thing takes over a former name only if its own was not
     * saved, so that the former one is free for something new.
     */
    public static <T> List<String> renamed(
            List<String> saved, List<T> today, Function<T, String> name, Function<T, List<String>> formerNames) {
        List<String> names = new ArrayList<>(saved);
        // Each round can free a name for the next.
        for (boolean changed = true; changed; ) {
            changed = false;
            for (T each : today) {
                int former = IntStream.range(0, names.size())
                        .filter(i -> names.get(i).equals(saved.get(i))
                                && formerNames.apply(each).contains(saved.get(i)))
                        .findFirst()
                        .orElse(-1);
                if (former < 0 || names.contains(name.apply(each))) continue;
                names.set(former, name.apply(each));
                changed = true;
            }
        }
        return names;
    }

    private static Role roleOf(RecordType<?> type) {
        if (type instanceof Component<?>) return Role.COMPONENT;
        if (type instanceof ListComponent<?>) return Role.LIST;
        return type instanceof EventType<?> ? Role.EVENT : Role.SETTINGS;
    }

    private static FieldSchema describe(Field<?> field) {
        return new FieldSchema(
                field.name(),
                field.kind(),
                field.constants().stream().map(Constant::name).toList());
    }
}
