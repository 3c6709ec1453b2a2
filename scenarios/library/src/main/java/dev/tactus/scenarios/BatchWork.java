package dev.tactus.scenarios;

import dev.tactus.scenarios.definition.ScenarioSource;
import dev.tactus.scenarios.definition.bind.PluginCatalog;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Some runs, and their scenarios with their assets, to be sent to a process that has the same release and plugins. */
public final class BatchWork implements Serializable {
    private static final long serialVersionUID = 1;

    private final RunRules rules;
    private final Round round;
    private final List<Map<String, byte[]>> scenarios;
    private final List<Arm> arms;

    /** Both are empty until the work has arrived. Each arm is then loaded once, for all threads. */
    private final Map<Integer, ScenarioSource> bundles = new ConcurrentHashMap<>();

    private final Map<Integer, Scenario> variants = new ConcurrentHashMap<>();

    /** Its scenario's number, and its changes to that. */
    record Arm(int scenario, Map<String, byte[]> changes) implements Serializable {}

    /** Arms that differ only in their changes share the rest. */
    BatchWork(RunRules rules, Round round, List<ScenarioSource> sources) {
        this.rules = rules;
        this.round = round;
        List<ScenarioSource> bases =
                sources.stream().map(ScenarioSource::unchanged).distinct().toList();
        scenarios = bases.stream().map(ScenarioSource::toParts).toList();
        arms = sources.stream()
                .map(source ->
                        new Arm(bases.indexOf(source.unchanged()), ScenarioSource.changesToParts(source.changes())))
                .toList();
    }

    /**
     * Does some runs, one after another. Any number of threads may call it at once.
     *
     * @param plugins the class loader that has the batch's plugins as services
     * @return a result for each, as a line of text
     */
    public List<String> run(int[] runs, ClassLoader plugins) throws InterruptedException {
        List<String> results = new ArrayList<>();
        rules.workers(round, arm -> variants.computeIfAbsent(arm, absent -> load(arms.get(arm), plugins)), 1)
                .runAll(runs, row -> results.add(row.toLine()));
        return results;
    }

    private Scenario load(Arm arm, ClassLoader plugins) {
        ScenarioSource base = bundles.computeIfAbsent(
                arm.scenario(),
                number -> ScenarioSource.fromParts(scenarios.get(number)).orElseThrow());
        return new Scenario(
                base.with(ScenarioSource.changesFromParts(arm.changes())),
                new PluginCatalog(PluginCatalog.discover(plugins)));
    }
}
