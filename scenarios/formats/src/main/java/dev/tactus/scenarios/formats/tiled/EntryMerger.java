package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Lays a scenario's own zones, prefabs and spawns over those of its map. Its own come first. */
final class EntryMerger {
    private static final Set<String> SHAPES = Set.of("radius", "size", "polygon");

    private final Node.Mapping scenario;
    private final Checker check;
    private final Map<String, Map<String, Node.Entry>> sections = new LinkedHashMap<>();

    EntryMerger(Node.Mapping scenario, Checker check) {
        this.scenario = scenario;
        this.check = check;
    }

    /** Adds one of the map's entries. */
    void put(String section, String name, Node.Mapping entry) {
        section(section)
                .merge(
                        name,
                        new Node.Entry(name, entry.place(), entry),
                        (own, unused) -> own.value() instanceof Node.Mapping changes
                                ? new Node.Entry(
                                        name,
                                        own.place(),
                                        withoutReplaced(entry, changes).under(changes))
                                : own);
    }

    /**
     * Takes the prefab out of the scenario's spawn of this name, for the map's {@code variant} to extend, so that the
     * object's properties still count. One that extends the variant has them already.
     */
    Optional<Node> takePrefab(String spawn, String variant) {
        Node.Entry own = section("spawns").get(spawn);
        if (own == null || !(own.value() instanceof Node.Mapping changes)) {
            return Optional.empty();
        }
        Optional<Node> prefab = changes.get("prefab").filter(name -> !isOrExtends(name, variant));
        if (prefab.isPresent()) {
            section("spawns").put(spawn, new Node.Entry(spawn, own.place(), without(changes, Set.of("prefab"))));
        }
        return prefab;
    }

    Node.Mapping whole() {
        Node.Mapping whole = scenario;
        for (Map.Entry<String, Map<String, Node.Entry>> section : sections.entrySet()) {
            Place place = scenario.get(section.getKey()).orElse(scenario).place();
            whole = whole.with(section.getKey(), new Node.Mapping(place, section.getValue()));
        }
        return whole;
    }

    private boolean isOrExtends(Node prefab, String ancestor) {
        Set<String> seen = new HashSet<>();
        Node next = prefab;
        while (next instanceof Node.Scalar name && seen.add(name.text())) {
            Node.Entry entry = section("prefabs").get(name.text());
            next = entry != null && entry.value() instanceof Node.Mapping body
                    ? body.get("extends").orElse(body)
                    : null;
        }
        return seen.contains(ancestor);
    }

    /** Another kind of shape or place takes the place of the map's, where one of the same kind is merged with it. */
    private static Node.Mapping withoutReplaced(Node.Mapping entry, Node.Mapping changes) {
        Set<String> replaced = new HashSet<>();
        if (!Collections.disjoint(changes.entries().keySet(), SHAPES)) replaced.addAll(SHAPES);
        if (entry.get("at").orElse(null) instanceof Node.Mapping at
                && changes.get("at").orElse(null) instanceof Node.Mapping own
                && Collections.disjoint(at.entries().keySet(), own.entries().keySet())) {
            replaced.add("at");
        }
        return without(entry, replaced);
    }

    private static Node.Mapping without(Node.Mapping mapping, Set<String> keys) {
        Map<String, Node.Entry> rest = new LinkedHashMap<>(mapping.entries());
        rest.keySet().removeAll(keys);
        return new Node.Mapping(mapping.place(), rest);
    }

    private Map<String, Node.Entry> section(String key) {
        return sections.computeIfAbsent(key, unused -> {
            Map<String, Node.Entry> own = new LinkedHashMap<>();
            check.entries(scenario, key).forEach(entry -> own.put(entry.key(), entry));
            return own;
        });
    }
}
