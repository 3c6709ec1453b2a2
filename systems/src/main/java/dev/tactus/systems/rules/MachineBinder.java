package dev.tactus.systems.rules;

import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FieldSpec;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.systems.internal.rules.Arithmetic;
import dev.tactus.systems.internal.rules.CompiledRule;
import dev.tactus.systems.internal.rules.Effects;
import dev.tactus.systems.internal.rules.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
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

    /** The state whose entry steps ran last, counted from 1. With another state, or with 0, the present one has yet to be entered. */
    private final Field<?> entered;

    private final Field<?> ticks;

    MachineBinder(String name, Map<String, Model.MachineState> states, ModelNames model, ScenarioContext file) {
        this.name = name;
        this.states = states;
        stateNames = List.copyOf(states.keySet());
        compiler = new RuleCompiler(model, file);
        RecordType<?> type = Objects.requireNonNull(model.types().get(name));
        state = type.field("state");
        entered = type.field("entered");
        ticks = type.field("ticks");
    }

    static FieldSpec[] fieldsFor(Set<String> states) {
        if (states.isEmpty()) throw new IllegalArgumentException("a machine needs a state; give it one or more");
        return new FieldSpec[] {
            FieldSpec.ofEnum("state", states.stream().map(Model::requireName).toArray(String[]::new))
                    .asEditable(),
            FieldSpec.of("entered", FieldKind.INT),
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
                    scope -> leaving(Optional.of(event), scope)));
        }
        rules.add(compiler.compile(
                "machines." + name,
                name,
                Model.Rule.forEach(name, Optional.empty()),
                scope -> leaving(Optional.empty(), scope)
                        .andThen(entering(scope))
                        .andThen(byState(scope, (unused, each) -> compiler.steps(each.steps(), scope)))));
        return rules.stream().flatMap(Optional::stream).toList();
    }

    /** Takes the first way out that holds. */
    private Consumer<Assembler> leaving(Optional<String> event, Scope scope) {
        Consumer<Assembler> ways = byState(scope, (unused, each) -> {
            List<BiConsumer<Assembler, Label>> tries = each.to().stream()
                    .filter(way -> way.on().equals(event))
                    .map(way -> attempt(way, scope))
                    .toList();
            return code -> {
                Label taken = new Label();
                tries.forEach(way -> way.accept(code, taken));
                code.mark(taken);
            };
        });
        Consumer<Assembler> count = event.isEmpty()
                ? scope.set(
                        ticks, scope.get(ticks).andThen(code -> code.number(1).op(Opcodes.DADD)))
                : code -> {};
        Consumer<Assembler> isEntered = isEntered(scope);
        return code -> code.then(isEntered).choose(count.andThen(ways), none -> {});
    }

    private BiConsumer<Assembler, Label> attempt(Model.Transition way, Scope scope) {
        List<Consumer<Assembler>> tests = new ArrayList<>();
        way.after()
                .map(after -> compiler.expression(after, Operand.Kind.NUMBER, scope))
                .ifPresent(seconds -> tests.add(((Consumer<Assembler>) Assembler::turn)
                        .andThen(scope.get(ticks))
                        .andThen(seconds)
                        .andThen(code -> code.call(Turn.class, "lasts"))));
        way.when().ifPresent(when -> tests.add(compiler.expression(when, Operand.Kind.CONDITION, scope)));
        Consumer<Assembler> take = scope.set(state, code -> code.number(stateNames.indexOf(way.state())))
                .andThen(scope.set(entered, code -> code.number(0)));
        return (code, taken) -> {
            Label next = new Label();
            tests.forEach(test -> code.then(test).unless(next));
            code.then(take).jump(Opcodes.GOTO, taken).mark(next);
        };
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
