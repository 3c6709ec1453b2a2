package dev.tactus.scenarios.formats.tree;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads nodes as what they should be. Where one is not, it notes the mistake and gives nothing, so reading goes on. */
public final class Checker {
    public final Mistakes mistakes;

    /** Where each symbol field was given which name. */
    private final Map<List<Object>, List<Node.Scalar>> names = new HashMap<>();

    private final boolean stored;

    public Checker(Mistakes mistakes) {
        this(mistakes, false);
    }

    /** {@code stored} tells that the file comes from a recording, so that it was once right and cannot be corrected. */
    public Checker(Mistakes mistakes, boolean stored) {
        this.mistakes = mistakes;
        this.stored = stored;
    }

    /** A mapping with any keys. A key without a value counts as an empty one. */
    public Node.Mapping mapping(Node node, String what) {
        if (node instanceof Node.Mapping mapping) {
            return mapping;
        }
        if (!node.isNull()) {
            wrongType(node, what, "a mapping of keys and values");
        }
        return Node.Mapping.empty(node.place());
    }

    /** A mapping with only these keys. */
    public Node.Mapping mapping(Node node, String what, Collection<String> keys) {
        Node.Mapping mapping = mapping(node, what);
        for (Node.Entry entry : mapping.entries().values()) {
            if (!keys.contains(entry.key())) {
                unknown("key", entry.key(), entry.place(), " in " + what, keys);
            }
        }
        return mapping;
    }

    /** The entries under a key that may be left out. */
    public Collection<Node.Entry> entries(Node.Mapping parent, String key) {
        return parent.get(key)
                .map(node -> mapping(node, key).entries().values())
                .orElse(List.of());
    }

    public List<Node> list(Node node, String what) {
        if (node instanceof Node.Sequence sequence) {
            return sequence.items();
        }
        if (!node.isNull()) {
            wrongType(node, what, "a list");
        }
        return List.of();
    }

    public Optional<Node> required(Node.Mapping mapping, String key, String what) {
        if (mapping.get(key).isEmpty()) {
            mistakes.add(mapping.place(), what + " needs a \"" + key + "\"; add one");
        }
        return mapping.get(key);
    }

    public Optional<Node.Scalar> scalar(Node node, String what) {
        if (node instanceof Node.Scalar scalar && !scalar.isNull()) {
            return Optional.of(scalar);
        }
        wrongType(node, what, "a single value");
        return Optional.empty();
    }

    public Optional<String> text(Node node, String what) {
        return scalar(node, what).map(Node.Scalar::text);
    }

    /** One of some names. */
    public Optional<String> choice(Node node, String what, Collection<String> choices) {
        Optional<String> name = text(node, what);
        if (name.isEmpty() || choices.contains(name.get())) {
            return name;
        }
        unknown(what, name.get(), node.place(), "", choices);
        return Optional.empty();
    }

    /** A value as the field's record would hold it. */
    public Optional<Object> value(Node node, Field<?> field, String what) {
        boolean named =
                field.kind() == FieldKind.ENUM || field.kind() == FieldKind.SYMBOL || field.kind() == FieldKind.CHAR;
        if (field.kind() == FieldKind.SYMBOL
                && node instanceof Node.Scalar name
                && !name.text().isEmpty()) {
            names.computeIfAbsent(keyOf(field), unused -> new ArrayList<>()).add(name);
        }
        return (named ? scalar(node, what) : unquoted(node, what))
                .flatMap(scalar -> mistakes.attempt(() -> Primitives.parse(field, scalar.text(), node.place(), what)));
    }

    public Optional<Long> whole(Node node, String what, long min, long max) {
        return unquoted(node, what)
                .flatMap(scalar ->
                        mistakes.attempt(() -> Primitives.parseWhole(scalar.text(), min, max, node.place(), what)));
    }

    public Optional<Double> number(Node node, String what) {
        return value(node, Primitives.NUMBER, what).map(Double.class::cast);
    }

    public Optional<Double> number(Node node, String what, double min, double max) {
        Optional<Double> number = number(node, what);
        if (number.isEmpty() || (number.get() >= min && number.get() <= max)) {
            return number;
        }
        mistakes.add(
                node.place(),
                what + ": expected " + Numbers.exact(min) + " to " + Numbers.exact(max) + ", found "
                        + Numbers.exact(number.get()));
        return Optional.empty();
    }

    /** Runs a step that refuses with an {@link IllegalArgumentException}, and gives that a place. */
    public <T> Optional<T> attempt(Place place, Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (IllegalArgumentException refused) {
            mistakes.add(place, String.valueOf(refused.getMessage()));
            return Optional.empty();
        }
    }

    /** The items of a list, or a single value as a list of one. */
    public static List<Node> oneOrMore(Node node) {
        return node instanceof Node.Sequence list ? list.items() : node.isNull() ? List.of() : List.of(node);
    }

    /** The names that a symbol field has been given so far. */
    public List<String> namesIn(Field<?> field) {
        return usesOf(field).map(Node.Scalar::text).distinct().toList();
    }

    /** The names that any symbol field has been given so far. */
    public Stream<String> allNames() {
        return names.values().stream().flatMap(List::stream).map(Node.Scalar::text);
    }

    /** A constant, as files spell it. */
    public <E extends Enum<E>> Optional<E> constant(Node node, String what, Class<E> type) {
        Map<String, E> constants = new LinkedHashMap<>();
        for (E each : type.getEnumConstants()) constants.put(Spelling.of(each), each);
        return choice(node, what, constants.keySet()).map(constants::get);
    }

    /** Each name that a symbol field has been given so far, where it was written. */
    public Stream<Node.Scalar> usesOf(Field<?> field) {
        return names.getOrDefault(keyOf(field), List.of()).stream();
    }

    /** The same for every type that is declared from one record. */
    private static List<Object> keyOf(Field<?> field) {
        return List.of(field.owner().identity(), field.name());
    }

    /** Refuses a file without a format version, and stops at one that is too new to be understood. */
    public void version(Node.Mapping root, String what, int newest) {
        Node node = root.get("version").orElse(null);
        if (node == null) {
            mistakes.add(root.place(), "the " + what + " has no format version; add \"version: " + newest + "\"");
            return;
        }
        long version = whole(node, "version", 1, Long.MAX_VALUE).orElse((long) newest);
        if (version > newest) {
            throw mistakes.fatal(
                    node.place(),
                    "the " + what + " has format version " + version + ", and this release reads version " + newest
                            + "; use a newer release");
        }
    }

    public void unknown(String kind, String name, Place place, String context, Collection<String> known) {
        mistakes.add(place, "unknown " + kind + " " + Spelling.quote(name) + context + Spelling.hint(name, known));
    }

    /** A type or field that the code does not have. For a stored file, the migration of its snapshot judges that. */
    public void unknownToCode(String kind, Node.Entry entry, String context, Collection<String> known) {
        if (!stored) unknown(kind, entry.key(), entry.place(), context, known);
    }

    private Optional<Node.Scalar> unquoted(Node node, String what) {
        Optional<Node.Scalar> scalar = scalar(node, what);
        if (scalar.isEmpty() || scalar.get().plain()) {
            return scalar;
        }
        wrongType(node, what, "a number or boolean without quotes");
        return Optional.empty();
    }

    private void wrongType(Node node, String what, String expected) {
        if (!(node instanceof Node.Broken)) {
            mistakes.add(node.place(), what + ": expected " + expected + ", found " + node.describe());
        }
    }
}
