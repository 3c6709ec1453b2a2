package dev.tactus.scenarios.definition.bind;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tiled.LevelEntries;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads {@code prefabs}. One that extends another starts from its components, and changes them field by field. */
final class PrefabBinder {
    static final String EXTENDS = "extends";

    private static final int MAX_ANCESTORS = 32;

    private final Checker check;
    final RecordBinder records;
    final TypeNames names;
    private final Map<String, Node.Entry> written = new LinkedHashMap<>();
    private final Map<String, Map<ComponentType<?>, List<Record>>> resolved = new HashMap<>();

    /** How many prefabs each resolved one extends, in all. */
    private final Map<String, Integer> ancestors = new HashMap<>();

    private final Map<String, Prefab> prefabs = new LinkedHashMap<>();

    /** By a prefab's name and a type. */
    private final Map<List<Object>, Place> places = new HashMap<>();

    /** The prefabs that a spawn gives a place, and that therefore need a position. */
    private final Set<String> placed;

    PrefabBinder(PluginCatalog catalog, PluginBinder plugins, SpawnBinder spawns, Checker check) {
        this.placed = spawns.placedPrefabs();

        this.check = check;
        this.records = new RecordBinder(check, spawns::entity);
        this.names = new TypeNames("component", ComponentType.class, EXTENDS, catalog, plugins, check);
    }

    void bind(Node.Mapping scenario) {
        for (Node.Entry entry : check.entries(scenario, "prefabs")) {
            written.put(entry.key(), entry);
        }
        written.forEach((name, entry) -> {
            Map<ComponentType<?>, List<Record>> contents = contents(entry, new ArrayList<>());
            Prefab prefab = Prefab.named(validName(entry, check).name())
                    .with(contents.keySet().toArray(ComponentType<?>[]::new))
                    .with(contents.values().stream().flatMap(List::stream).toArray(Record[]::new));
            prefabs.put(name, placed.contains(name) ? prefab.with(Position.TYPE) : prefab);
        });
    }

    Map<String, Prefab> bound() {
        return Collections.unmodifiableMap(prefabs);
    }

    /** For each prefab, its own name and those of the prefabs that a map has made from it for its objects. */
    Map<String, List<String>> kin() {
        Map<String, List<String>> kin = new LinkedHashMap<>();
        written.keySet().forEach(name -> kin.put(name, new ArrayList<>(List.of(name))));
        written.forEach((name, entry) -> {
            if (name.startsWith(LevelEntries.PREFAB_PREFIX)
                    && entry.value() instanceof Node.Mapping body
                    && body.get(EXTENDS).orElse(body) instanceof Node.Scalar parent
                    && kin.containsKey(parent.text())) {
                kin.get(parent.text()).add(name);
            }
        });
        return kin;
    }

    /** Where a prefab's component was written, or if it is inherited, the prefab. */
    Place placeOf(Prefab prefab, ComponentType<?> type) {
        Node.Entry whole = written.get(prefab.name().name());
        return places.getOrDefault(
                List.of(prefab.name().name(), type), whole == null ? Place.of(prefab) : whole.place());
    }

    /** The key of a prefab or spawn as a symbol. */
    static Symbol validName(Node.Entry entry, Checker check) {
        if (!entry.key().isBlank() && entry.key().length() <= 200) {
            return Symbol.of(entry.key());
        }
        check.mistakes.add(entry.place(), "a name has 1 to 200 characters");
        return Symbol.of("?");
    }

    private Map<ComponentType<?>, List<Record>> contents(Node.Entry prefab, List<String> heirs) {
        Map<ComponentType<?>, List<Record>> known = resolved.get(prefab.key());
        if (known != null) {
            return known;
        }
        Node.Mapping body = check.mapping(prefab.value(), "prefab " + Spelling.quote(prefab.key()));
        heirs.add(prefab.key());
        Map<ComponentType<?>, List<Record>> contents = new LinkedHashMap<>();
        body.get(EXTENDS).ifPresent(parent -> contents.putAll(inherit(parent, heirs)));
        Set<ComponentType<?>> own = new HashSet<>();
        for (Node.Entry entry : body.entries().values()) {
            ComponentType<?> type = (ComponentType<?>) names.resolve(entry).orElse(null);
            if (type == null) {
                continue;
            }
            if (!own.add(type)) {
                check.mistakes.add(
                        entry.place(), Spelling.quote(type.name()) + " is given twice, under two names; remove one");
            }
            places.put(List.of(prefab.key(), type), entry.place());
            contents.put(type, values(type, contents.getOrDefault(type, List.of()), entry));
        }
        resolved.put(prefab.key(), contents);
        return contents;
    }

    private Map<ComponentType<?>, List<Record>> inherit(Node parent, List<String> heirs) {
        Node.Entry entry = check.choice(parent, "prefab", written.keySet())
                .map(written::get)
                .orElse(null);
        if (entry == null) {
            return Map.of();
        }
        if (heirs.contains(entry.key())) {
            check.mistakes.add(
                    parent.place(),
                    "prefabs extend each other in a circle: " + String.join(", ", heirs) + ", " + entry.key());
        } else if (heirs.size() + ancestors.getOrDefault(entry.key(), 0) > MAX_ANCESTORS) {
            check.mistakes.add(
                    parent.place(),
                    "prefabs extend each other more than " + MAX_ANCESTORS + " deep, which is the limit");
        } else {
            String heir = heirs.get(heirs.size() - 1);
            Map<ComponentType<?>, List<Record>> inherited = contents(entry, heirs);
            ancestors.put(heir, 1 + ancestors.getOrDefault(entry.key(), 0));
            return inherited;
        }
        return Map.of();
    }

    /** A list is replaced whole. */
    private List<Record> values(ComponentType<?> type, List<Record> inherited, Node.Entry entry) {
        if (type instanceof ListComponent<?>) {
            return check.list(entry.value(), entry.key()).stream()
                    .map(item -> records.bind(type, item, entry.key()))
                    .toList();
        }
        return List.of(
                inherited.isEmpty()
                        ? records.bind(type, entry.value(), entry.key())
                        : records.bind(type, inherited.get(0), entry.value(), entry.key()));
    }
}
