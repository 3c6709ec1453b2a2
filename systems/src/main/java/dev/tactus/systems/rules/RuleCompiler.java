package dev.tactus.systems.rules;

import dev.tactus.components.language.ExpressionParser;
import dev.tactus.components.language.Misuse;
import dev.tactus.components.language.Syntax;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.data.EventType;
import dev.tactus.systems.rules.runtime.CompiledRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Compiles one rule, and reports the first mistake of each of its texts. */
final class RuleCompiler {
    private static final String CELL = "cell";
    private static final String START = "start";

    final ScenarioContext file;

    private final ModelNames model;
    private boolean sound = true;

    RuleCompiler(ModelNames model, ScenarioContext file) {
        this.model = model;
        this.file = file;
    }

    Optional<CompiledRule> compile(String name, Model.Rule rule) {
        if (rule.on().isPresent() && rule.every() > 0) {
            file.refuse(rule, "a rule runs on an event or at times, not both; remove \"every\"");
        }
        if (rule.steps().isEmpty()) file.refuse(name, "this rule does nothing; give it \"steps\"");
        return compile("rules." + name, name, rule, scope -> steps(rule.steps(), scope));
    }

    /** With a body that is not the rule's steps. The label is a name from the file, which reasons and mistakes go by. */
    Optional<CompiledRule> compile(
            String system, String label, Model.Rule rule, Function<Scope, Consumer<Assembler>> body) {
        Optional<EventType<?>> event = rule.on()
                .filter(on -> !on.equals(START))
                .flatMap(on -> read(
                        on, () -> (EventType<?>) model.type(ExpressionParser.whole(on), EventType.class, "event")));
        if (!sound) return Optional.empty();
        CompiledRule.Subjects subjects = rule.each()
                .map(each -> each.strip().equals(CELL) ? CompiledRule.Subjects.CELLS : CompiledRule.Subjects.ENTITIES)
                .orElse(CompiledRule.Subjects.NONE);
        Scope scope = new Scope(model, subjects, event.orElse(null));
        OperandBinder operands = new OperandBinder(scope);
        Optional<Consumer<Assembler>> filter =
                rule.each().flatMap(each -> read(each, scope, () -> filter(ExpressionParser.whole(each), operands)));
        Consumer<Assembler> steps = body.apply(scope);
        if (!sound) return Optional.empty();
        List<Consumer<Assembler>> tests = new ArrayList<>(
                subjects == CompiledRule.Subjects.ENTITIES
                        ? operands.presence(scope.usage.required, Assembler::subject)
                        : List.of());
        filter.ifPresent(tests::add);
        return file.attempt(label, () -> {
            boolean shuffled = rule.order() == Model.Order.RANDOM;
            Assembler code = new Assembler(
                    scope.usage, model.globals().size(), shuffled || subjects != CompiledRule.Subjects.CELLS);
            tests.forEach(test -> code.then(test).unless(code.endOfTurn));
            return new CompiledRule(
                    system,
                    label,
                    new CompiledRule.Schedule(rule.on().isPresent() && event.isEmpty(), rule.every(), shuffled),
                    event,
                    subjects,
                    scope.usage,
                    code.then(steps).finish(),
                    model.space(),
                    model.maxEntities());
        });
    }

    /** What they name ends with them. After a mistake such names are missing, and saying so would be noise. */
    Consumer<Assembler> steps(List<String> texts, Scope scope) {
        List<Consumer<Assembler>> steps = new ArrayList<>();
        for (int i = 0; i < texts.size() && sound; i++) {
            String step = texts.get(i);
            read(step, scope, () -> StepBinder.bind(scope, step)).ifPresent(steps::add);
        }
        scope.lets.clear();
        return code -> steps.forEach(code::then);
    }

    Consumer<Assembler> expression(String text, Operand.Kind kind, Scope scope) {
        return read(text, scope, () -> new OperandBinder(scope).bind(ExpressionParser.whole(text), kind))
                .orElse(code -> {});
    }

    /** A component that it names outright is required, so that other tables are passed over. */
    private static Consumer<Assembler> filter(Syntax each, OperandBinder operands) {
        Scope scope = operands.scope();
        if (scope.subjects == CompiledRule.Subjects.CELLS) {
            OperandBinder.at(each, scope::cell);
            return code -> code.number(1);
        }
        each.conjuncts()
                .filter(part -> part.isLeaf() && part.text().equals(CELL))
                .findAny()
                .ifPresent(part -> {
                    throw part.misuse(
                            "a rule for cells has no filter; write \"each: cell\", and an \"if\" in its steps");
                });
        each.conjuncts().forEach(part -> scope.componentNamed(part).ifPresent(scope.usage.required::add));
        return operands.bind(each, Operand.Kind.CONDITION);
    }

    private <T> Optional<T> read(String text, Scope scope, Supplier<T> step) {
        Optional<T> bound = read(text, step);
        scope.mentions.forEach(mention -> file.requirePossible(
                file.placeIn(text, mention.name().token().offset()),
                mention.field(),
                mention.name().text()));
        scope.mentions.clear();
        return bound;
    }

    private <T> Optional<T> read(String text, Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (Misuse misuse) {
            file.refuse(file.placeIn(text, misuse.offset()), String.valueOf(misuse.getMessage()));
        } catch (UnknownName unknown) {
            file.refuseUnknown(file.placeIn(text, unknown.offset), unknown.kind, unknown.name, unknown.known);
        }
        sound = false;
        return Optional.empty();
    }
}
