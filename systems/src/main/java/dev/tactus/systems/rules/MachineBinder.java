package dev.tactus.systems.rules;

import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FieldSpec;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.systems.rules.runtime.Arithmetic;
import dev.tactus.systems.rules.runtime.CompiledRule;
import dev.tactus.systems.rules.runtime.Effects;
import dev.tactus.systems.rules.runtime.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Turns a state machine into rules: one for each event that it hears, and then one for each tick. An entity changes state once a tick at most. */
final class MachineBinder {
    private final String name;
    private final Map<String, Model.MachineState> states;
    private final List<String> stateNames;
    private final RuleCompiler compiler;
    private final Field<?> state;

    /** The state whose entry steps ran last, after "not-yet". With another one, the present one has yet to be entered. */
    private final Field<?> entered;

    private final Field<?> ticks;

    /** The first of its state's ways that an event of this tick has opened, counted from 1, or 0. */
    private final Field<?> heard;

    private record Attempt(List<Consumer<Assembler>> tests, Consumer<Assembler> effect) {}

    MachineBinder(String name, Map<String, Model.MachineState> states, ModelNames model, ScenarioContext file) {
        this.name = name;
        this.states = states;
        stateNames = List.copyOf(states.keySet());
        compiler = new RuleCompiler(model, file);
        RecordType<?> type = Objects.requireNonNull(model.types().get(name));
        state = type.field("state");
        entered = type.field("entered");
        ticks = type.field("ticks");
        heard = type.field("heard");
    }

    static FieldSpec[] fieldsFor(Set<String> states) {
        if (states.isEmpty()) throw new IllegalArgumentException("a machine needs a state; give it one or more");
        return new FieldSpec[] {
            FieldSpec.ofEnum("state", states.stream().map(Model::requireName).toArray(String[]::new))
                    .asEditable(),
            FieldSpec.ofEnum(
                    "entered",
                    Stream.concat(Stream.of("not-yet"), states.stream()).toArray(String[]::new)),
            FieldSpec.of("heard", FieldKind.INT),
            FieldSpec.of("ticks", FieldKind.INT)
        };
    }

    List<CompiledRule> compile() {
        List<Model.Transition> all =
                states.values().stream().flatMap(each -> each.to().stream()).toList();
        all.forEach(transition -> compiler.file.requireKnown("state", transition.state(), stateNames));
        List<Optional<CompiledRule>> rules = new ArrayList<>();
        for (String event : all.stream()
                .flatMap(transition -> transition.on().stream())
                .distinct()
                .toList()) {
            rules.add(compiler.compile(
                    "machines." + name + "." + event,
                    name,
                    Model.Rule.forEach(name, Optional.of(event)),
                    scope -> ofAny(scope, () -> hearing(event, scope))));
        }
        rules.add(compiler.compile(
                "machines." + name,
                name,
                Model.Rule.forEach(name, Optional.empty()),
                scope -> ofAny(
                        scope,
                        () -> leaving(scope)
                                .andThen(entering(scope))
                                .andThen(byState(scope, (unused, each) -> compiler.steps(each.steps(), scope))))));
        return rules.stream().flatMap(Optional::stream).toList();
    }

    /** A component that one state names must not keep the machine from running in the others. */
    private static Consumer<Assembler> ofAny(Scope scope, Supplier<Consumer<Assembler>> binding) {
        Set<ComponentType<?>> required = Set.copyOf(scope.usage.required);
        Consumer<Assembler> code = binding.get();
        scope.usage.requireOnly(required);
        return code;
    }

    /** Notes the way that an event opens, unless one before it is open. */
    private Consumer<Assembler> hearing(String event, Scope scope) {
        Consumer<Assembler> ways = firstWay(scope, (way, number) -> {
            if (!way.on().equals(Optional.of(event))) return new Attempt(List.of(code -> code.number(0)), code -> {});
            Consumer<Assembler> noted = scope.get(heard);
            List<Consumer<Assembler>> tests = new ArrayList<>(testsOf(way, scope));
            tests.add(
                    0,
                    code -> code.then(noted)
                            .choose(
                                    some -> some.then(noted).number(number).call(Arithmetic.class, "more"),
                                    none -> none.number(1)));
            return new Attempt(tests, scope.set(heard, code -> code.number(number)));
        });
        Consumer<Assembler> isEntered = isEntered(scope);
        return code -> code.then(isEntered).choose(ways, none -> {});
    }

    /** Takes the first way out that holds. */
    private Consumer<Assembler> leaving(Scope scope) {
        Consumer<Assembler> ways = firstWay(
                scope,
                (way, number) -> new Attempt(
                        way.on().isEmpty()
                                ? testsOf(way, scope)
                                : List.of(scope.get(heard)
                                        .andThen(code -> code.number(number).call(Arithmetic.class, "equal"))),
                        scope.set(state, code -> code.number(stateNames.indexOf(way.state())))
                                .andThen(scope.set(entered, code -> code.number(0)))));
        Consumer<Assembler> count =
                scope.set(ticks, scope.get(ticks).andThen(code -> code.number(1).op(Opcodes.DADD)));
        Consumer<Assembler> forget = scope.set(heard, code -> code.number(0));
        Consumer<Assembler> isEntered = isEntered(scope);
        return code ->
                code.then(isEntered).choose(count.andThen(ways), none -> {}).then(forget);
    }

    /** Of the present state's ways, which count from 1, the first whose tests all hold has its effect. */
    private Consumer<Assembler> firstWay(Scope scope, BiFunction<Model.Transition, Integer, Attempt> attempt) {
        return byState(scope, (unused, each) -> {
            List<Attempt> attempts = IntStream.range(0, each.to().size())
                    .mapToObj(way -> attempt.apply(each.to().get(way), way + 1))
                    .toList();
            return code -> {
                Label taken = new Label();
                for (Attempt way : attempts) {
                    Label next = new Label();
                    way.tests.forEach(test -> code.then(test).unless(next));
                    code.then(way.effect).jump(Opcodes.GOTO, taken).mark(next);
                }
                code.mark(taken);
            };
        });
    }

    private List<Consumer<Assembler>> testsOf(Model.Transition way, Scope scope) {
        Consumer<Assembler> inState = scope.get(ticks);
        // An event is heard before its tick is counted.
        int uncounted = way.on().isPresent() ? 1 : 0;
        return Stream.concat(
                        way.after().map(after -> compiler.expression(after, Operand.Kind.NUMBER, scope)).stream()
                                .<Consumer<Assembler>>map(seconds -> code -> code.turn()
                                        .then(inState)
                                        .number(uncounted)
                                        .op(Opcodes.DADD)
                                        .then(seconds)
                                        .call(Turn.class, "lasts")),
                        way.when().map(when -> compiler.expression(when, Operand.Kind.CONDITION, scope)).stream())
                .toList();
    }

    /** The intent of the last state ends. */
    private Consumer<Assembler> entering(Scope scope) {

        Consumer<Assembler> steps = byState(scope, (stateName, each) -> {
            int symbol = scope.usage.symbol(stateName);
            Consumer<Assembler> own = compiler.steps(each.enter(), scope);
            return code -> code.effects()
                    .subject()
                    .whole(symbol)
                    .call(Effects.class, "enter")
                    .then(own);
        });
        Consumer<Assembler> note = scope.set(entered, number(scope)).andThen(scope.set(ticks, code -> code.number(0)));
        Consumer<Assembler> isEntered = isEntered(scope);
        return code -> code.then(isEntered).choose(none -> {}, note.andThen(steps));
    }

    private Consumer<Assembler> isEntered(Scope scope) {
        return scope.get(entered).andThen(number(scope)).andThen(code -> code.call(Arithmetic.class, "equal"));
    }

    private Consumer<Assembler> number(Scope scope) {
        return scope.get(state).andThen(code -> code.number(1).op(Opcodes.DADD));
    }

    private Consumer<Assembler> byState(Scope scope, BiFunction<String, Model.MachineState, Consumer<Assembler>> part) {
        List<Consumer<Assembler>> parts = states.entrySet().stream()
                .map(each -> part.apply(each.getKey(), each.getValue()))
                .toList();
        Consumer<Assembler> present = scope.get(state);
        return code -> {
            Label end = new Label();
            Label[] starts = Stream.generate(Label::new).limit(parts.size()).toArray(Label[]::new);
            code.then(present).op(Opcodes.D2I).code.visitTableSwitchInsn(0, starts.length - 1, end, starts);
            for (int i = 0; i < starts.length; i++) {
                code.mark(starts[i]).then(parts.get(i)).jump(Opcodes.GOTO, end);
            }
            code.mark(end);
        };
    }
}
