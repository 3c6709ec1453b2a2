package dev.tactus.scenarios.formats.tree;

import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A value of a document. Nodes are immutable, so an alias can share one. */
public sealed interface Node {
    Place place();

    /** Whether the value was left empty. */
    default boolean isNull() {
        return false;
    }

    /** What a message calls this value. */
    default String describe() {
        if (this instanceof Scalar scalar) {
            if (scalar.isNull()) {
                return "nothing";
            }
            return (scalar.plain() ? "" : "the text ") + Spelling.quote(scalar.text());
        }
        return this instanceof Sequence ? "a list" : "a mapping";
    }

    /**
     * A single value, whose meaning depends on where it is used.
     *
     * @param plain whether it was written without quotes, as a number or boolean must be
     * @param folder what it is relative to, if it is a path
     */
    record Scalar(Place place, String text, boolean plain, Path folder) implements Node {
        /** One that no file has. */
        public static Scalar of(Object value) {
            return new Scalar(Place.of(""), value.toString(), !(value instanceof String), Path.of(""));
        }

        /** The place of the text itself, after any opening quote. */
        public Place firstCharacter() {
            return plain || place.column() == 0 ? place : place.at(place.line(), place.column() + 1);
        }

        /** As the key of an entry that holds nothing. */
        public Entry asKey() {
            return new Entry(text, place, Mapping.empty(place));
        }

        @Override
        public boolean isNull() {
            return plain && (text.isEmpty() || text.equals("~") || text.equalsIgnoreCase("null"));
        }
    }

    /** A list. */
    record Sequence(Place place, List<Node> items) implements Node {}

    /** Keys and values, in the order in which they were written. */
    record Mapping(Place place, Map<String, Entry> entries) implements Node {
        public static Mapping empty(Place place) {
            return new Mapping(place, Map.of());
        }

        public Optional<Node> get(String key) {
            return Optional.ofNullable(entries.get(key)).map(Entry::value);
        }

        public Mapping only(Collection<String> keys) {
            Map<String, Entry> kept = new LinkedHashMap<>(entries);
            kept.keySet().retainAll(keys);
            return new Mapping(place, kept);
        }

        /** With a key that no file has, in its value's place. */
        public Mapping with(String key, Node value) {
            return with(new Entry(key, value.place(), value));
        }

        /** With another laid over it: mappings are merged key by key, and all else is replaced. */
        public Mapping under(Mapping top) {
            Map<String, Entry> merged = new LinkedHashMap<>(entries);
            for (Entry entry : top.entries.values()) {
                merged.put(
                        entry.key(),
                        get(entry.key()).orElse(null) instanceof Mapping below && entry.value() instanceof Mapping above
                                ? new Entry(entry.key(), entry.place(), below.under(above))
                                : entry);
            }
            return new Mapping(top.place, merged);
        }

        public Mapping without(Collection<String> keys) {
            return only(entries.keySet().stream()
                    .filter(Predicate.not(Set.copyOf(keys)::contains))
                    .collect(Collectors.toSet()));
        }

        public Mapping with(Entry entry) {
            Map<String, Entry> more = new LinkedHashMap<>(entries);
            more.put(entry.key(), entry);
            return new Mapping(place, more);
        }
    }

    /** A key, where it was written, and its value. */
    record Entry(String key, Place place, Node value) {}

    /** Stands for a value whose mistake has been reported, so that it causes no more. */
    record Broken(Place place) implements Node {}
}
