package dev.tactus.systems.rules;

import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Required;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FieldSpec;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import dev.tactus.systems.rules.runtime.Space;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The sections of a model, as the file has them. */
final class Model {
    static final RecordSection<Components> COMPONENTS = Section.of("components", Components.class);
    static final RecordSection<Signals> EVENTS = Section.of("events", Signals.class);
    static final RecordSection<Values> VARIABLES = Section.of("variables", Values.class);
    static final RecordSection<Values> LAYERS = Section.of("layers", Values.class);
    static final RecordSection<Space> SPACE = Section.of("space", Space.class);
    static final RecordSection<Rules> RULES = Section.of("rules", Rules.class);

    static final RecordSection<Machines> MACHINES = Section.of("machines", Machines.class);
    static final RecordSection<Values> WEIGHTS = Section.of("weights", Values.class);

    private static final String PREFIX = "model.";
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.].*");

    private Model() {}

    /** Each with its fields and their defaults. */
    record Components(@Inline Map<String, Map<String, String>> byName) implements Section.TypeSource {
        @Override
        public List<RecordType<?>> types() {
            return typesOf(byName, Component::of, FieldSpec::asEditable);
        }
    }

    record Signals(@Inline Map<String, Map<String, String>> byName) implements Section.TypeSource {
        @Override
        public List<RecordType<?>> types() {
            return typesOf(byName, EventType::of, field -> field);
        }
    }

    /** The numbers that variables and layers start with, or the expressions of weights. */
    record Values(@Inline Map<String, String> byName) {}

    record Rules(@Inline Map<String, Rule> byName) {}

    /**
     * One rule.
     *
     * @param on an event, or {@code start}
     * @param every the time between its runs, or 0 for each tick
     */
    record Rule(
            Optional<String> on,
            Optional<String> each,
            Order order,
            @Range(min = 0, max = 1e6) @Unit("s") double every,
            List<String> steps) {
        static Rule forEach(String component, Optional<String> on) {
            return new Rule(on, Optional.of(component), Order.FIXED, 0, List.of());
        }
    }

    /** Each with its states, of which an entity starts in the first. A machine is a component too. */
    record Machines(@Inline Map<String, Map<String, MachineState>> byName) implements Section.TypeSource {
        @Override
        public List<RecordType<?>> types() {
            return byName.entrySet().stream()
                    .<RecordType<?>>map(machine -> Component.of(
                            typeName(machine.getKey()),
                            MachineBinder.fieldsFor(machine.getValue().keySet())))
                    .toList();
        }
    }

    /** What is done on entering it, what in each tick in it, and the ways out. */
    record MachineState(List<String> enter, List<String> steps, List<Transition> to) {}

    /**
     * A way to a state. All that it gives must hold.
     *
     * @param after the seconds that the entity has been in its state at least
     */
    record Transition(@Required String state, Optional<String> on, Optional<String> when, Optional<String> after) {}

    /** In which entities take their turns. */
    enum Order {
        FIXED,
        RANDOM
    }

    static String typeName(String name) {
        return PREFIX + requireName(name);
    }

    static boolean declares(RecordType<?> type) {
        return type.name().startsWith(PREFIX);
    }

    static String requireName(String name) {
        if (NAME.matcher(name).matches()) return name;
        throw new IllegalArgumentException("\"" + name + "\" cannot be named in a rule; use letters, digits and _");
    }

    private static List<RecordType<?>> typesOf(
            Map<String, Map<String, String>> declared,
            BiFunction<String, FieldSpec[], RecordType<?>> maker,
            UnaryOperator<FieldSpec> ofValues) {
        return declared.entrySet().stream()
                .<RecordType<?>>map(type -> maker.apply(
                        typeName(type.getKey()),
                        type.getValue().entrySet().stream()
                                .map(field -> fieldOf(requireName(field.getKey()), field.getValue(), ofValues))
                                .toArray(FieldSpec[]::new)))
                .toList();
    }

    /** The default says what kind of field it is. */
    private static FieldSpec fieldOf(String name, String usual, UnaryOperator<FieldSpec> ofValues) {
        if (usual.equals("none")) return FieldSpec.of(name, FieldKind.ENTITY);
        FieldKind kind = usual.matches("true|false")
                ? FieldKind.BOOLEAN
                : NUMBER.matcher(usual).matches() ? FieldKind.DOUBLE : FieldKind.SYMBOL;
        return ofValues.apply(FieldSpec.of(name, kind).withDefault(usual));
    }
}
