package dev.tactus.scenarios.definition.bind;

import dev.tactus.components.motion.Position;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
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
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads {@code prefabs}. One that extends another starts from its components, and changes them field by field. */
final class PrefabBinder {
    static final String EXTENDS = "extends";
    static final String SWITCHED_OFF = "switchedOff";

    private static final int MAX_ANCESTORS = 32;

    private final Checker check;
    private final Families families;
    private final PluginBinder plugins;
    final RecordBinder records;
    final TypeNames names;

    /** The names of those that another extends. */
    private final Set<String> bases = new HashSet<>();

    private final Map<String, Node.Entry> written = new LinkedHashMap<>();
    private final Map<String, Map<ComponentType<?>, List<Record>>> resolved = new HashMap<>();

    /** How many prefabs each resolved one extends, in all. */
    private final Map<String, Integer> ancestors = new HashMap<>();

    private final Map<String, Prefab> prefabs = new LinkedHashMap<>();
    private final Map<String, List<ComponentType<?>>> off = new HashMap<>();

    /** By a prefab's name and a type. */
    private final Map<List<Object>, Place> places = new HashMap<>();

    /** The prefabs that a spawn gives a place, and that therefore need a position. */
    private final Set<String> placed;

    PrefabBinder(PluginCatalog catalog, PluginBinder plugins, SpawnBinder spawns, Families families, Checker check) {
        this.families = families;
        this.plugins = plugins;
        this.placed = spawns.placedPrefabs();

        this.check = check;
        this.records = new RecordBinder(check, spawns::entity);
        this.names = new TypeNames("component", ComponentType.class, ownKeys(plugins), catalog, plugins, check);
    }

    /** A user's component keeps its name. */
    private static List<String> ownKeys(PluginBinder plugins) {
        return Stream.concat(
                        Stream.of(EXTENDS),
                        Stream.of(Families.CHILDREN, SWITCHED_OFF).filter(key -> !plugins.hasComponent(key)))
                .toList();
    }

    void bind(Node.Mapping scenario) {
        for (Node.Entry entry : check.entries(scenario, "prefabs")) {
            written.put(entry.key(), entry);
        }
        Map<String, Prefab> built = new HashMap<>();
        written.keySet().forEach(name -> prefabs.put(name, build(name, built)));
    }

    private Prefab build(String name, Map<String, Prefab> built) {
        if (built.containsKey(name)) return built.get(name);
        Node.Entry entry = Objects.requireNonNull(written.get(name));
        Map<ComponentType<?>, List<Record>> contents = contents(entry, new ArrayList<>());
        Prefab prefab = Prefab.named(validName(entry, check).name())
                .with(contents.keySet().toArray(ComponentType<?>[]::new))
                .with(contents.values().stream().flatMap(List::stream).toArray(Record[]::new))
                .withSwitchedOff(off.getOrDefault(name, List.of()).toArray(ComponentType<?>[]::new));
        if (placed.contains(name) || !families.childrenOf(name).isEmpty()) prefab = prefab.with(Position.TYPE);
        for (String child : families.childrenOf(name)) {
            prefab = prefab.withChild(Attachment.CARRIER, childOf(build(child, built)));
        }
        built.put(name, prefab);
        return prefab;
    }

    private Prefab childOf(Prefab child) {
        if (child.valueOf(Attachment.TYPE).carrier() != Entities.NONE) {
            check.mistakes.add(placeOf(child, Attachment.TYPE), "a child's carrier is its parent; remove \"carrier\"");
        }
        if (places.containsKey(List.of(child.name().name(), Position.TYPE))) {
            check.mistakes.add(
                    placeOf(child, Position.TYPE),
                    "a child's place is its parent's; use \"attachment: {offset: ...}\"");
        }
        return child;
    }

    private List<ComponentType<?>> switches(Node list) {
        List<ComponentType<?>> types = new ArrayList<>();
        for (Node item : Checker.oneOrMore(list)) {
            check.scalar(item, SWITCHED_OFF)
                    .flatMap(name -> names.resolve(name.asKey()))
                    .ifPresent(type -> types.add((ComponentType<?>) type));
        }
        return types;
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
        if (body.get(EXTENDS).orElse(body) instanceof Node.Scalar parent) bases.add(parent.text());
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
        if (families.hoisted.contains(prefab.key())) {
            // It is there in any case, and its name is looked up for the message that its plugin is missing.
            names.resolve(new Node.Entry(Attachment.TYPE.name(), prefab.place(), body));
            contents.putIfAbsent(Attachment.TYPE, List.of());
        }
        if (!plugins.hasComponent(SWITCHED_OFF)) {
            body.get(SWITCHED_OFF).ifPresent(list -> off.put(prefab.key(), switches(list)));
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
            off.put(heir, off.getOrDefault(entry.key(), List.of()));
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

    Consumer<WorldBuilder> notingBases() {
        List<Symbol> names = prefabs.values().stream()
                .map(Prefab::name)
                .filter(name -> bases.contains(name.name()))
                .toList();
        return builder -> names.forEach(builder::base);
    }
}
