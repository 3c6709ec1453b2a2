package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.scenarios.definition.Spawn;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads inputs that are written as in a scenario file, for a world that runs. An entity is a spawn's name, or a handle. */
public final class HostInputs {
    private final Map<String, RecordType<?>> types;
    private final SpawnNames spawns;
    private final List<Symbol> symbols;

    public HostInputs(World world, List<Spawn> spawns) {
        types = PluginCatalog.byName(List.copyOf(world.inputTypes()));
        this.spawns = SpawnNames.of(spawns);
        symbols = world.symbols();
    }

    /** Of a mapping from inputs' names to their fields, or a list of those. */
    public List<Record> bind(Node node, Checker check) {
        RecordBinder records = new RecordBinder(check, entity -> entityOf(entity, check));
        List<Record> inputs = new ArrayList<>();
        for (Node item : Checker.oneOrMore(node)) {
            for (Node.Entry entry : check.mapping(item, "an input").entries().values()) {
                RecordType<?> type = types.get(entry.key());
                if (type != null) {
                    Record input = records.bind(type, entry.value(), entry.key());
                    checkNames(type.valuesOf(input), entry, check);
                    inputs.add(input);
                } else {
                    check.unknown(
                            "input",
                            entry.key(),
                            entry.place(),
                            "",
                            types.keySet().stream()
                                    .filter(name -> !name.contains("."))
                                    .toList());
                }
            }
        }
        return inputs;
    }

    /** A world's names are fixed when it is built. */
    private void checkNames(Object value, Node.Entry input, Checker check) {
        if (value instanceof List<?> items) {
            items.forEach(item -> checkNames(item, input, check));
        } else if (value instanceof Symbol name && !name.equals(Symbol.NONE) && !symbols.contains(name)) {
            check.unknown(
                    "name",
                    name.name(),
                    input.place(),
                    "",
                    symbols.stream()
                            .map(Symbol::name)
                            .filter(known -> !known.isEmpty())
                            .toList());
        }
    }

    private Optional<Long> entityOf(Node node, Checker check) {
        if (node instanceof Node.Scalar handle
                && handle.plain()
                && handle.text().matches("\\d+")) {
            return check.whole(node, "an entity", 0, Long.MAX_VALUE);
        }
        return check.text(node, "an entity").flatMap(name -> check.attempt(node.place(), () -> spawns.handleOf(name)));
    }
}
