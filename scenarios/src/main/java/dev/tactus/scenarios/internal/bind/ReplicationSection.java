package dev.tactus.scenarios.internal.bind;

import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.model.ReplicationSettings;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.scenarios.internal.definition.Assets;
import dev.tactus.scenarios.internal.expr.Context;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.text.TextFile;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads {@code replication}: the priorities by either name or from an operator's file, the components that clients get, and the inputs that players may send. */
final class ReplicationSection implements Section {
    private static final Assets.Kind<TextFile> FILE =
            new Assets.Kind<>("settings", PriorityFile.MAX_MEBIBYTES, TextFile.class, TextFile::of);
    private static final List<String> PRIORITIES = Stream.concat(
                    Priorities.TYPE.fields().stream().map(Field::name),
                    Priorities.ALIASES.keySet().stream().sorted())
            .toList();

    @Override
    public String key() {
        return "replication";
    }

    @Override
    public Set<String> shortKeys() {
        return Priorities.ALIASES.keySet();
    }

    @Override
    public Map<String, Object> schema(Catalog catalog) {
        Map<String, Object> keys = Json.object(
                "file",
                Schema.TEXT,
                "components",
                Schema.named(Schema.orParam(Json.object("type", "number", "minimum", 0))),
                "inputs",
                Schema.listOf(Schema.TEXT));
        PRIORITIES.forEach(
                name -> keys.put(name, Schema.field(Priorities.fieldOf(name).orElseThrow())));
        return Schema.closed(keys);
    }

    @Override
    public Consumer<WorldBuilder> bind(Optional<Node> node, Context context) {
        Checker check = context.check();
        if (!context.plugins().require(Networked.TYPE, node, "replication", check) || node.isEmpty()) {
            return builder -> {};
        }
        Node.Mapping spec = check.mapping(
                node.get(),
                key(),
                Stream.concat(PRIORITIES.stream(), Stream.of("file", "components", "inputs"))
                        .toList());
        ReplicationSettings given = context.plugins().settings.stream()
                .filter(ReplicationSettings.class::isInstance)
                .map(ReplicationSettings.class::cast)
                .findFirst()
                .orElse(ReplicationSettings.TYPE.defaults());
        ReplicationSettings settings = new ReplicationSettings(
                priorities(spec, given.priorities(), context),
                given.precision(),
                given.maxKnown(),
                given.maxClients(),
                given.inputRate());
        List<Replicated> components = check.entries(spec, "components").stream()
                .flatMap(entry -> component(entry, context).stream())
                .toList();
        List<PlayerInput> inputs = spec.get("inputs").stream()
                .flatMap(list -> check.list(list, "inputs").stream())
                .flatMap(item -> input(item, context).stream())
                .toList();
        return builder -> {
            builder.settings(settings);
            components.forEach(each -> builder.extend(ReplicationPlugin.COMPONENTS, each));
            inputs.forEach(each -> builder.extend(ReplicationPlugin.INPUTS, each));
        };
    }

    /** The file overrides the plain names, and an operator's name overrides both. */
    private static Priorities priorities(Node.Mapping spec, Priorities start, Context context) {
        Checker check = context.check();
        Priorities priorities = start;
        for (String name : PRIORITIES) {
            Priorities before = priorities;
            priorities = spec.get(name)
                    .flatMap(value -> check.scalar(value, name))
                    .flatMap(value -> check.attempt(value.place(), () -> before.with(name, value.text())))
                    .orElse(before);
            Priorities plain = priorities;
            if (name.equals(Priorities.SPREAD.name())) {
                priorities = spec.get("file")
                        .flatMap(file -> check.scalar(file, "file"))
                        .flatMap(file -> check.mistakes.attempt(
                                () -> PriorityFile.apply(context.assets().load(file, FILE), plain)))
                        .orElse(plain);
            }
        }
        return priorities;
    }

    private static Optional<Replicated> component(Node.Entry entry, Context context) {
        Checker check = context.check();
        return context.prefabs().names.resolve(entry).flatMap(type -> {
            if (type instanceof Component<?> component) {
                return check.number(entry.value(), "a precision", 0, 1e9)
                        .map(step -> new Replicated(component, step.floatValue()));
            }
            check.mistakes.add(
                    entry.place(), "a list cannot be replicated; copy what clients need into a plain component");
            return Optional.empty();
        });
    }

    private static Optional<PlayerInput> input(Node item, Context context) {
        Map<String, EventType<?>> known = new TreeMap<>();
        for (RecordType<?> type : context.plugins().types) {
            if (type instanceof EventType<?> input) {
                known.put(type.name(), input);
                known.put(Catalog.shortName(type), input);
            }
        }
        return context.check()
                .choice(item, "input", known.keySet())
                .map(known::get)
                .flatMap(type -> context.check().attempt(item.place(), () -> new PlayerInput(type)));
    }
}
