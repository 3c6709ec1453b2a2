package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.scenarios.definition.Measures;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.definition.expr.Context;
import dev.tactus.scenarios.definition.expr.Expression;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.viewer.console.ServedScenario;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A scenario as the console of one of its worlds uses it. */
final class ConsoleScenario implements ServedScenario {
    private static final String STOP = "console";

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

    /** It is bound as one more stop condition, so it has the scenario's names and messages. */
    @Override
    public BooleanSupplier condition(String text) {
        Node.Scalar written = new Node.Scalar(Place.of("Stop when"), text, false, Path.of(""));
        Measures measures = scenario.with(List.of(new ValueOverride("stop." + STOP, written, false)))
                .definition()
                .measures();
        if (measures.overTime().count()
                > scenario.definition().measures().overTime().count()) {
            throw new IllegalArgumentException(
                    "a function over time has to run from the start; make it a metric of the scenario, and name that here");
        }
        Expression test = measures.stops().stream()
                .filter(stop -> stop.name().equals(STOP))
                .findFirst()
                .orElseThrow()
                .test();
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
