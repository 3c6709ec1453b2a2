package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.section.EntitySection;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns each entry of an {@link EntitySection} into a prefab and a spawn of its name. */
record EntityExpander(EntitySection section, Checker check) {
    /** The fields that have keys of their own. */
    static List<String> fieldsOf(EntitySection section) {
        List<String> names = new ArrayList<>(RecordBinder.namesUnder(section.type(), ""));
        section.tuples().values().forEach(tuple -> tuple.forEach(field -> names.remove(field.name())));
        return names;
    }

    Node.Mapping expand(Node.Mapping scenario) {
        Map<String, Node.Entry> prefabs = entriesOf(scenario, "prefabs");
        Map<String, Node.Entry> spawns = entriesOf(scenario, "spawns");
        List<String> keys = Stream.of(
                        fieldsOf(section),
                        section.tuples().keySet(),
                        section.lists().keySet(),
                        List.of("at", "with", "vary"))
                .flatMap(Collection::stream)
                .sorted()
                .toList();
        for (Node.Entry entry : check.entries(scenario, section.key())) {
            String name = Spelling.quote(entry.key());
            if (prefabs.containsKey(entry.key()) || spawns.containsKey(entry.key())) {
                check.mistakes.add(entry.place(), "a prefab or spawn is named " + name + " too; rename one of them");
                continue;
            }
            Node.Mapping spec = check.mapping(entry.value(), noun() + " " + name, keys);
            prefabs.put(entry.key(), new Node.Entry(entry.key(), entry.place(), prefab(spec)));
            spawns.put(entry.key(), new Node.Entry(entry.key(), entry.place(), spawn(entry, spec)));
        }
        return scenario.with("prefabs", new Node.Mapping(scenario.place(), prefabs))
                .with("spawns", new Node.Mapping(scenario.place(), spawns));
    }

    private Node.Mapping prefab(Node.Mapping spec) {
        Node.Mapping prefab = check.mapping(spec.get("with").orElse(Node.Mapping.empty(spec.place())), "with");
        prefab.get(noun())
                .ifPresent(again -> check.mistakes.add(
                        again.place(), "a " + noun() + "'s own fields go beside \"with\"; move them there"));
        prefab = prefab.with(noun(), fields(spec));
        for (Node.Entry entry : spec.only(section.lists().keySet()).entries().values()) {
            List<Node> items = Checker.oneOrMore(entry.value());
            Place place = entry.value().place();
            if (items.isEmpty()) {
                check.mistakes.add(place, Spelling.quote(entry.key()) + " lists nothing; fill it, or leave it out");
            }
            prefab = prefab.with(
                    PluginCatalog.shortName(
                            Objects.requireNonNull(section.lists().get(entry.key()))),
                    new Node.Sequence(place, items));
        }
        return prefab;
    }

    private Node.Mapping fields(Node.Mapping spec) {
        Map<String, Node.Entry> fields =
                new LinkedHashMap<>(spec.only(fieldsOf(section)).entries());
        section.tuples()
                .forEach((key, tuple) -> spec.get(key).ifPresent(node -> {
                    List<String> names = tuple.stream().map(Field::name).toList();
                    if (node instanceof Node.Sequence list && list.items().size() == names.size()) {
                        for (int i = 0; i < names.size(); i++) {
                            fields.put(
                                    names.get(i),
                                    new Node.Entry(
                                            names.get(i),
                                            node.place(),
                                            list.items().get(i)));
                        }
                    } else {
                        check.mistakes.add(node.place(), key + ": expected " + names + ", found " + node.describe());
                    }
                }));
        return new Node.Mapping(spec.place(), fields);
    }

    private Node spawn(Node.Entry entry, Node.Mapping spec) {
        boolean placed = !spec.only(section.placedBy()).entries().isEmpty();
        Optional<Node> given = placed ? spec.get("at") : check.required(spec, "at", "a " + noun());
        Place place = entry.place();
        return spec.only(List.of("vary"))
                .with("prefab", new Node.Scalar(place, entry.key(), false, Path.of("")))
                .with(
                        "at",
                        given.filter(node -> SpawnPlace.isPoint(node, check)).orElse(Node.Mapping.empty(place)))
                .with("perCopy", new Node.Scalar(place, "true", true, Path.of("")));
    }

    private String noun() {
        return PluginCatalog.shortName(section.type());
    }

    private Map<String, Node.Entry> entriesOf(Node.Mapping scenario, String key) {
        return new LinkedHashMap<>(check.mapping(scenario.get(key).orElse(Node.Mapping.empty(scenario.place())), key)
                .entries());
    }
}
