package dev.tactus.scenarios.definition.bind;

import dev.tactus.scenarios.definition.ScenarioSource;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.formats.tree.YamlReader;
import java.util.LinkedHashMap;
import java.util.Map;

/** Turns a valid scenario and its changes into one tree that means the same in the file's folder. */
public final class FlatScenario {
    private final ScenarioSource source;

    private FlatScenario(ScenarioSource source) {
        this.source = source;
    }

    public static Node.Mapping of(ScenarioSource source, PluginCatalog catalog) {
        Mistakes mistakes = new Mistakes();
        OverrideBinder changed = new OverrideBinder(
                (Node.Mapping) YamlReader.document(source.file(), source.folder(), mistakes),
                catalog,
                new Checker(mistakes));
        source.changes().forEach(changed::apply);
        Node.Mapping scenario = changed.scenario();
        for (Map.Entry<String, Node.Scalar> param : changed.params.entrySet()) {
            Node.Mapping value = Node.Mapping.empty(scenario.place()).with("default", param.getValue());
            Node.Mapping params = Node.Mapping.empty(scenario.place()).with(param.getKey(), value);
            scenario = scenario.under(Node.Mapping.empty(scenario.place()).with("params", params));
        }
        return (Node.Mapping) new FlatScenario(source).relocated(scenario);
    }

    /** A path from a flag starts in the current folder. */
    private Node relocated(Node node) {
        if (node instanceof Node.Sequence list) {
            return new Node.Sequence(
                    list.place(), list.items().stream().map(this::relocated).toList());
        }
        if (node instanceof Node.Mapping mapping) {
            Map<String, Node.Entry> entries = new LinkedHashMap<>();
            mapping.entries()
                    .forEach((key, entry) ->
                            entries.put(key, new Node.Entry(key, entry.place(), relocated(entry.value()))));
            return new Node.Mapping(mapping.place(), entries);
        }
        Node.Scalar scalar = (Node.Scalar) node;
        if (scalar.folder().equals(source.folder())
                || !source.assets().has(scalar)
                || scalar.text().startsWith("library:")) return scalar;
        return Node.Scalar.of(source.folder()
                .toAbsolutePath()
                .relativize(scalar.folder().resolve(scalar.text()).toAbsolutePath())
                .toString()
                .replace('\\', '/'));
    }
}
