package dev.tactus.scenarios;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.definition.Definition;
import dev.tactus.scenarios.definition.Experiment;
import dev.tactus.scenarios.experiments.Findings;
import dev.tactus.scenarios.experiments.search.Measure;
import dev.tactus.scenarios.experiments.search.SensitivityReport;
import dev.tactus.scenarios.experiments.search.SobolIndices;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Ranks some keys, and the seed, by how much of a metric's variance they explain.
 *
 * <pre>{@code
 * Sensitivity.of(Scenario.fromLibrary("towers")).vary("damage", "4..8").vary("waves", "2..6").metric("lives").run(folder);
 * }</pre>
 */
public final class Sensitivity extends Study<Sensitivity> {
    private final ScenarioLoader loader;
    private final Map<String, String> ranges = new LinkedHashMap<>();
    private final Set<String> metrics = new LinkedHashSet<>();
    private OptionalInt budget = OptionalInt.empty();

    private Sensitivity(ScenarioLoader loader) {
        this.loader = loader;
    }

    public static Sensitivity of(ScenarioLoader scenario) {
        return new Sensitivity(scenario);
    }

    /** Like {@link Search#vary}. All values of a key count as equally likely. */
    public Sensitivity vary(String key, String values) {
        VariedScenario.add(ranges, key, values);
        return this;
    }

    /** Adds a metric to explain. The default is the file's own, or else all. */
    public Sensitivity metric(String name) {
        metrics.add(name);
        return this;
    }

    /** The most runs. The default is 256 for each key, and 768 more. */
    public Sensitivity budget(int runs) {
        budget = OptionalInt.of(runs);
        return this;
    }

    /**
     * Validates the scenario at the ends of each range, and then runs it.
     *
     * @throws BadInputException for a mistake, or a folder that is in use or holds other results
     */
    public SensitivityResult run(Path folder) throws InterruptedException {
        VariedScenario varied = new VariedScenario(this, loader, ranges);
        int least = SobolIndices.leastBudget(ranges.size());
        int runs = SobolIndices.runsFor(
                (int) within("budget", budget.orElse(4 * least), least, Experiment.MAX_RUNS), ranges.size());
        List<Measure> measures = metricsOf(varied.base.definition()).stream()
                .map(name -> varied.measure("--metric " + name, name))
                .toList();
        try (ScenarioEvaluator evaluator = varied.open(folder, "sensitivity", runs)) {
            SobolIndices indices = SobolIndices.run(varied.dimensions, runs, varied.firstSeed(), evaluator);
            SensitivityReport report = new SensitivityReport(varied.subject(), varied.dimensions, measures, indices);
            Findings findings = report.findings();
            evaluator.write(findings);
            Map<String, List<SensitivityResult.Part>> parts = new LinkedHashMap<>();
            measures.forEach(measure -> parts.put(
                    measure.metric().name(),
                    indices.of(measure).stream()
                            .map(index -> new SensitivityResult.Part(
                                    index.key(),
                                    index.total().mean(),
                                    index.total().low(),
                                    index.total().high(),
                                    index.alone().mean()))
                            .toList()));
            return new SensitivityResult(parts, report.passed(), findings.text(), Json.line(findings.json()));
        }
    }

    private Collection<String> metricsOf(Definition scenario) {
        if (!metrics.isEmpty()) return metrics;
        if (scenario.metrics().isEmpty()) {
            throw new BadInputException(
                    Place.of(loader.source()), "this scenario has no metric to explain; add one under \"metrics\"");
        }
        return scenario.ownMetrics().isEmpty()
                ? scenario.metrics().stream().map(Metric::name).toList()
                : scenario.ownMetrics();
    }
}
