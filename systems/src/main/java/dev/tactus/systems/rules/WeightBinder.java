package dev.tactus.systems.rules;

import dev.tactus.components.decision.Factor;
import dev.tactus.components.decision.Mind;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.decision.DecisionPlugin;
import dev.tactus.systems.decision.DecisionSection;
import dev.tactus.systems.rules.runtime.CompiledRule;
import dev.tactus.systems.rules.runtime.Effects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns an entry of {@code weights} into a rule that sets each mind's {@link Factor} for a choice. */
final class WeightBinder {
    private static final Query MINDS = Query.with(Factor.LIST);

    private WeightBinder() {}

    static Optional<CompiledRule> compile(String choice, String factor, ModelNames model, ScenarioContext scenario) {
        if (!Mind.TYPE.equals(model.types().get("mind"))) {
            scenario.refuse(choice, "this weighs a mind's choice; add \"decisions\" under plugins");
            return Optional.empty();
        }
        DecisionSection decisions = scenario.section(DecisionSection.SECTION);
        scenario.requireKnown(
                "action or branch",
                choice,
                Stream.concat(decisions.actions().keySet().stream(), decisions.branches().keySet().stream())
                        .toList());
        RuleCompiler compiler = new RuleCompiler(model, scenario);
        return compiler.compile("weights." + choice, choice, Model.Rule.forEach("mind", Optional.empty()), scope -> {
            Consumer<Assembler> value = compiler.expression(factor, Operand.Kind.NUMBER, scope);
            scope.usage.isSerial = true;
            scope.usage.declarations.add(
                    access -> access.queries(MINDS).writes(Factor.LIST).before(DecisionPlugin.DECIDE));
            return code -> code.effects()
                    .subject()
                    .whole(Symbol.of(choice).id())
                    .then(value)
                    .call(Effects.class, "weigh");
        });
    }
}
