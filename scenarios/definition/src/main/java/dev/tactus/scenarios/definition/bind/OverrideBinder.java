package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.section.EntitySection;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.formats.tree.YamlReader;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies {@code --set KEY=VALUE}: a key is a param's name, or else a dotted path to any value of the file. */
final class OverrideBinder {
    /** Sections whose keys are the user's own names. A path cannot add to these, or a typo would go unnoticed. */
    private static final Set<String> NAMED_SECTIONS = Set.of("params", "prefabs", "spawns");

    private static final int MAX_STEPS = 32;

    /** The values given for params. */
    final Map<String, Node.Scalar> params = new HashMap<>();

    private final Checker check;
    private final PluginCatalog catalog;
    private Node.Mapping scenario;

    OverrideBinder(Node.Mapping scenario, PluginCatalog catalog, Checker check) {
        this.scenario = scenario;
        this.check = check;
        this.catalog = catalog;
    }

    Node.Mapping scenario() {
        return scenario;
    }

    void apply(ValueOverride change) {
        String key = change.key();
        Place flag = change.value().place();
        List<String> names = new ArrayList<>(
                check.entries(scenario, "params").stream().map(Node.Entry::key).toList());
        if (names.contains(key)) {
            params.put(key, change.value());
            return;
        }
        List<String> path = pathOf(key);
        if (path.isEmpty()) {
            names.addAll(catalog.keys());
            check.unknown(
                    "param or key",
                    key.split("\\.", -1)[0],
                    flag,
                    "",
                    names.stream().distinct().toList());
        } else if (path.size() > MAX_STEPS) {
            check.mistakes.add(flag, "a path has at most " + MAX_STEPS + " steps");
        } else {
            scenario = (Node.Mapping) put(
                    scenario,
                    path,
                    0,
                    change.fromFlag() ? YamlReader.value(flag, change.value().text(), check.mistakes) : change.value());
        }
    }

    /** Empty for an unknown key. The plugins are asked only about a key that the file does not have. */
    private List<String> pathOf(String key) {
        List<String> path = List.of(key.split("\\.", -1));
        String first = path.get(0);
        if (ScenarioBinder.KEYS.contains(first)
                || scenario.get(first).isPresent()
                || catalog.section(first).isPresent()) return path;
        return catalog.sections()
                .filter(each -> each instanceof RecordSection<?> section && isAlias(key, section))
                .map(section -> List.of(section.key(), key))
                .findFirst()
                .orElse(List.of());
    }

    private static boolean isAlias(String key, RecordSection<?> section) {
        return section.fields().values().stream()
                .map(fields -> fields.get(key))
                .anyMatch(field -> field != null && !field.name().equals(key));
    }

    private boolean holdsNames(String key) {
        return NAMED_SECTIONS.contains(key)
                || (!ScenarioBinder.KEYS.contains(key) && catalog.section(key).orElse(null) instanceof EntitySection);
    }

    /** A copy of {@code node} with the value at the rest of the path. Missing mappings are made on the way. */
    private Node put(Node node, List<String> path, int at, Node value) {
        if (at == path.size()) {
            return value;
        }
        if (node instanceof Node.Sequence list) {
            return putItem(list, path, at, value);
        }
        String here = String.join(".", path.subList(0, at));
        if (node instanceof Node.Scalar && !node.isNull()) {
            check.mistakes.add(
                    value.place(), here + " is a single value, with no keys under it; set " + here + " itself");
            return node;
        }
        Node.Mapping mapping = check.mapping(node, here);
        int end = endOfKey(mapping, path, at);
        String key = String.join(".", path.subList(at, end));
        if (at == 1 && mapping.get(key).isEmpty() && holdsNames(here)) {
            check.unknown(
                    "name", key, value.place(), " in " + here, mapping.entries().keySet());
            return node;
        }
        Node.Entry old = mapping.entries()
                .getOrDefault(key, new Node.Entry(key, value.place(), Node.Mapping.empty(value.place())));
        return mapping.with(new Node.Entry(key, old.place(), put(old.value(), path, end, value)));
    }

    private Node putItem(Node.Sequence list, List<String> path, int at, Node value) {
        Node.Scalar step = new Node.Scalar(value.place(), path.get(at), true, Path.of(""));
        List<Node> items = new ArrayList<>(list.items());
        check.whole(step, "the index into " + String.join(".", path.subList(0, at)), 0, items.size() - 1L)
                .map(Long::intValue)
                .ifPresent(index -> items.set(index, put(items.get(index), path, at + 1, value)));
        return new Node.Sequence(list.place(), items);
    }

    /** A key can hold dots, as a component's full name does. The longest that is known wins. */
    private int endOfKey(Node.Mapping mapping, List<String> path, int at) {
        for (int end = path.size(); end > at + 1; end--) {
            String key = String.join(".", path.subList(at, end));
            if (mapping.get(key).isPresent()
                    || (at == 2 && catalog.components().keySet().contains(key))) {
                return end;
            }
        }
        return at + 1;
    }
}
