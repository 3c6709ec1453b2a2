package dev.tactus.systems.rules;

import dev.tactus.components.rules.SetVariable;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.rules.runtime.Globals;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the console shows of a model beside its fields: a number for each variable, and a form for each event. */
final class ModelControls {
    private static final String CATEGORY = "Model";

    private ModelControls() {}

    static List<Control> of(World world) {
        List<Symbol> variables = world.read(Globals.RESOURCE).variables();
        return Stream.concat(
                        IntStream.range(0, variables.size()).mapToObj(index -> variable(variables.get(index), index)),
                        world.types().stream()
                                .filter(type -> type instanceof EventType<?> && Model.declares(type))
                                .map(type -> event((EventType<?>) type)))
                .toList();
    }

    private static Control variable(Symbol name, int index) {
        return Control.of(name.name(), SetVariable.TYPE)
                .in(CATEGORY, "Variables")
                .with(SetVariable.NAME, name)
                .ask(SetVariable.VALUE)
                .showing((world, entity) -> world.read(Globals.RESOURCE).mean(index));
    }

    /** An event that names an entity is sent for the selected one. */
    private static Control event(EventType<?> type) {
        Control control =
                Control.of(type.name().replaceFirst(".*\\.", ""), type).in(CATEGORY, "Events");
        for (Field<?> field : type.fields()) {
            control = field.kind() == FieldKind.ENTITY ? control.on() : control.ask(field);
        }
        return control;
    }
}
