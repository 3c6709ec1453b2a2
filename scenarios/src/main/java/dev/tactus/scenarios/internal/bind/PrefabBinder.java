package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code prefabs}. One that extends another starts from its components, and changes them field by field. */
final class PrefabBinder {
    static final String EXTENDS = "extends";

    private static final int MAX_ANCESTORS = 32;

    private final Catalog catalog;
    private final PluginBinder plugins;
    private final Checker check;
    private final RecordBinder records;
    private final Map<String, ComponentType<?>> components;
    private final Map<String, Node.Entry> written = new LinkedHashMap<>();
    private final Map<String, Map<ComponentType<?>, List<Record>>> resolved = new HashMap<>();

    PrefabBinder(Catalog catalog, PluginBinder plugins, Checker check) {
        this.catalog = catalog;
        this.plugins = plugins;
        this.check = check;
        this.records = new RecordBinder(check);
        this.components = catalog.components();
    }

    /** {@code placed} names the prefabs that a spawn gives a place, which therefore need a position. */
    Map<String, Prefab> bind(Node.Mapping scenario, Set<String> placed) {
        for (Node.Entry entry : check.entries(scenario, "prefabs")) written.put(entry.key(), entry);
        Map<String, Prefab> prefabs = new LinkedHashMap<>();
        written.forEach((name, entry) -> {
            Map<ComponentType<?>, List<Record>> contents = contents(entry, new ArrayList<>());
            Prefab prefab = Prefab.named(validName(entry, check).name())
                    .with(contents.keySet().toArray(ComponentType<?>[]::new))
                    .with(contents.values().stream().flatMap(List::stream).toArray(Record[]::new));
            prefabs.put(name, placed.contains(name) ? prefab.with(Position.TYPE) : prefab);
        });
        return Collections.unmodifiableMap(prefabs);
    }

    /** The key of a prefab or spawn as a symbol. */
    static Symbol validName(Node.Entry entry, Checker check) {
        if (!entry.key().isBlank() && entry.key().length() <= 200) return Symbol.of(entry.key());
        check.mistakes.add(entry.place(), "a name has 1 to 200 characters");
        return Symbol.of("?");
    }

    private Map<ComponentType<?>, List<Record>> contents(Node.Entry prefab, List<String> heirs) {
        Map<ComponentType<?>, List<Record>> known = resolved.get(prefab.key());
        if (known != null) return known;
        Node.Mapping body = check.mapping(prefab.value(), "prefab " + Spelling.quote(prefab.key()));
        heirs.add(prefab.key());
        Map<ComponentType<?>, List<Record>> contents = new LinkedHashMap<>();
        body.get(EXTENDS).ifPresent(parent -> contents.putAll(inherit(parent, heirs)));
        Set<ComponentType<?>> own = new HashSet<>();
        for (Node.Entry entry : body.entries().values()) {
            ComponentType<?> type = entry.key().equals(EXTENDS) ? null : typeOf(entry);
            if (type == null) continue;
            if (!own.add(type)) {

                check.mistakes.add(
                        entry.place(), Spelling.quote(type.name()) + " is given twice, under two names; remove one");
            }
            contents.put(type, values(type, contents.getOrDefault(type, List.of()), entry));
        }
        resolved.put(prefab.key(), contents);
        return contents;
    }

    private Map<ComponentType<?>, List<Record>> inherit(Node parent, List<String> heirs) {
        Node.Entry entry = check.choice(parent, "prefab", written.keySet())
                .map(written::get)
                .orElse(null);
        if (entry == null) return Map.of();
        if (heirs.contains(entry.key())) {
            check.mistakes.add(
                    parent.place(),
                    "prefabs extend each other in a circle: " + String.join(", ", heirs) + ", " + entry.key());
        } else if (heirs.size() > MAX_ANCESTORS) {
            check.mistakes.add(
                    parent.place(),
                    "prefabs extend each other more than " + MAX_ANCESTORS + " deep, which is the limit");
        } else {
            return contents(entry, heirs);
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

    private @Nullable ComponentType<?> typeOf(Node.Entry entry) {
        List<String> meant = components.keySet().stream()
                .filter(name -> name.equals(entry.key()) || name.endsWith("." + entry.key()))
                .toList();
        // Only the scenario's own plugins count, so that a new plugin elsewhere never makes an old file ambiguous.
        List<ComponentType<?>> usable = meant.stream()
                .<ComponentType<?>>map(components::get)
                .distinct()
                .filter(plugins.types::contains)
                .toList();
        Optional<ComponentType<?>> exact =
                usable.stream().filter(type -> type.name().equals(entry.key())).findFirst();
        if (exact.isPresent() || usable.size() == 1) return exact.orElse(usable.get(0));
        if (usable.size() > 1) {

            check.mistakes.add(
                    entry.place(), Spelling.quote(entry.key()) + " can mean any of " + meant + "; give the full name");
        } else if (!plugins.incomplete) {
            explainUnknown(entry, meant);
        }
        return null;
    }

    private void explainUnknown(Node.Entry entry, List<String> meant) {
        if (meant.isEmpty()) {
            Stream<String> names = components.values().stream().map(Catalog::shortName);
            check.unknown(
                    "component",
                    entry.key(),
                    entry.place(),
                    "",
                    Stream.concat(names, Stream.of(EXTENDS)).distinct().toList());
            return;
        }
        String plugin = catalog.providerOf(Objects.requireNonNull(components.get(meant.get(0))))
                .orElseThrow();
        check.mistakes.add(
                entry.place(),
                Spelling.quote(entry.key()) + " belongs to plugin \"" + plugin + "\"; add \"" + plugin
                        + ": {}\" under plugins");
    }
}
