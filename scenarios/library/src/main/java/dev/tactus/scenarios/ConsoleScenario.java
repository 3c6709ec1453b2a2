package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.scenarios.definition.expr.Context;
import dev.tactus.scenarios.definition.expr.Expression;
import dev.tactus.scenarios.definition.expr.ExpressionText;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.viewer.console.ServedScenario;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A scenario as the console of one of its worlds uses it. */
final class ConsoleScenario implements ServedScenario {

    private final Scenario scenario;
    private final World world;
    private final Consumer<Scenario> restart;

    ConsoleScenario(Scenario scenario, World world, Consumer<Scenario> restart) {
        this.scenario = scenario;
        this.world = world;
        this.restart = restart;
    }

    @Override
    public Map<String, String> params() {
        return scenario.definition().params();
    }

    @Override
    public Supplier<Optional<String>> invariants() {
        return new ScenarioRunner(world, scenario.definition().measures())::brokenInvariant;
    }

    @Override
    public BooleanSupplier condition(String text) {
        Node.Scalar written = new Node.Scalar(Place.of("Stop when"), text, false, Path.of(""));
        Expression test =
                scenario.definition().measures().late().apply(new ExpressionText(text, written.firstCharacter()));
        Context context = new Context(world);
        return () -> context.holds(test);
    }

    @Override
    public void restart(Map<String, String> params) {
        Map<String, String> changed = new LinkedHashMap<>(params);
        changed.entrySet().removeAll(params().entrySet());
        if (!params().keySet().containsAll(changed.keySet())) {
            throw new IllegalArgumentException("the params are " + params().keySet());
        }
        restart.accept(scenario.with(ScenarioEvaluator.changesOf(changed)));
    }
}
