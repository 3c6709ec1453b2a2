package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.character.Controls;
import dev.tactus.components.character.Steer;
import dev.tactus.components.companion.Cue;
import dev.tactus.components.smart.Deed;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.SmartObject;
import dev.tactus.components.smart.Switch;
import dev.tactus.components.smart.Visitor;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.expr.Context;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import dev.tactus.systems.smart.SmartObjectPlugin;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads {@code actions}, which adds to those of the plugins or changes them, and refuses each name that is none of them. */
final class ActionSection implements Section {
    @Override
    public String key() {
        return "actions";
    }

    @Override
    public Map<String, Object> schema(Catalog catalog) {
        Map<String, Object> fields = Schema.fields(Deed.TYPE, "");
        fields.remove("name");
        return Schema.named(Schema.closed(fields));
    }

    @Override
    public Consumer<WorldBuilder> bind(Optional<Node> node, Context context) {
        Checker check = context.check();
        boolean installed = context.plugins().require(SmartObject.TYPE, node, "smartObjects", check);
        WorldBuilder sample = World.builder();
        context.plugins().plugins.forEach(sample::plugin);
        Map<String, Deed> deeds = new LinkedHashMap<>();
        SmartObjectPlugin.deedsOf(sample).forEach(deed -> deeds.put(deed.name().name(), deed));
        for (Node.Entry entry : check.mapping(node.orElse(Node.Mapping.empty(Place.of(key()))), key())
                .entries()
                .values()) {
            Deed base = deeds.getOrDefault(entry.key(), new Deed(PrefabBinder.validName(entry, check), 0, false));
            deeds.put(entry.key(), (Deed) new RecordBinder(check)
                    .bind(
                            Deed.TYPE,
                            base,
                            check.mapping(entry.value(), "an action", List.of("seconds", "synchronous")),
                            "an action"));
        }
        List<String> names = deeds.values().stream()
                .map(Deed::name)
                .filter(name -> !Deeds.isMove(name.id()))
                .map(Symbol::name)
                .toList();
        Stream.of(SmartObject.ACTION, Visitor.ACTION, Switch.ACTION, Controls.ACTION, Steer.ACTION)
                .forEach(field -> check.requireNames(field, "action", names));
        check.requireNames(
                Cue.ACTION,
                "action",
                Stream.concat(Stream.of(Deeds.WALK, Deeds.JUMP, Deeds.DROP).map(Symbol::name), names.stream())
                        .toList());
        return builder -> deeds.values().forEach(deed -> {
            if (installed) {
                builder.extend(SmartObjectPlugin.DEEDS, deed);
            } else {
                builder.symbols(deed.name());
            }
        });
    }
}
