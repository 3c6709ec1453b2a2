package dev.tactus.scenarios;

import dev.tactus.scenarios.definition.Experiment;
import dev.tactus.scenarios.experiments.Findings;
import dev.tactus.scenarios.experiments.Sample;
import dev.tactus.scenarios.experiments.search.Objective;
import dev.tactus.scenarios.experiments.search.ParameterSearch;
import dev.tactus.scenarios.experiments.search.SearchReport;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Looks for the setting with the best mean of a metric, and measures that on fresh seeds.
 *
 * <pre>{@code
 * SearchResult found = Search.of(Scenario.fromLibrary("towers")).vary("damage", "2..12").target("lives", 10).budget(300).run(folder);
 * }</pre>
 */
public final class Search extends Study<Search> {
    private final ScenarioLoader loader;
    private final Map<String, String> ranges = new LinkedHashMap<>();
    private final List<Function<VariedScenario, Objective.Constraint>> constraints = new ArrayList<>();
    private String flag = "";
    private String metric = "";
    private double target;
    private int budget = 1000;

    private Search(ScenarioLoader loader) {
        this.loader = loader;
    }

    public static Search of(ScenarioLoader scenario) {
        return new Search(scenario);
    }

    /** Varies a param or dotted path over {@code LOW..HIGH}, {@code LOW..HIGH:STEP} or choices such as {@code a,b,c}. */
    public Search vary(String key, String values) {
        VariedScenario.add(ranges, key, values);
        return this;
    }

    public Search maximize(String name) {
        return aim("--maximize", name, Double.POSITIVE_INFINITY);
    }

    public Search minimize(String name) {
        return aim("--minimize", name, Double.NEGATIVE_INFINITY);
    }

    /** Calibrates: looks for a mean as near to this as can be. */
    public Search target(String name, double value) {
        return aim("--target", name, value);
    }

    /** Takes only settings with at least this mean of a metric. */
    public Search atLeast(String name, double least) {
        return require(name, least, Double.POSITIVE_INFINITY);
    }

    /** Likewise, at most. */
    public Search atMost(String name, double most) {
        return require(name, Double.NEGATIVE_INFINITY, most);
    }

    /** The most runs, with those that confirm the winner. The default is 1,000. */
    public Search budget(int runs) {
        budget = (int) within("budget", runs, ParameterSearch.LEAST_BUDGET, Experiment.MAX_RUNS);
        return this;
    }

    /**
     * Validates the scenario at the ends of each range, and then searches.
     *
     * @throws BadInputException for a mistake, or a folder that is in use or holds other results
     */
    public SearchResult run(Path folder) throws InterruptedException {
        if (metric.isEmpty()) {
            throw new BadInputException(Place.of("search"), "it has no aim; give --maximize, --minimize or --target");
        }
        VariedScenario varied = new VariedScenario(this, loader, ranges);
        Objective objective = new Objective(
                varied.measure(flag + " " + metric, metric),
                target,
                constraints.stream().map(each -> each.apply(varied)).toList());
        try (ScenarioEvaluator evaluator = varied.open(folder, "search " + objective, budget)) {
            ParameterSearch.Winner winner =
                    ParameterSearch.run(varied.dimensions, objective, budget, varied.firstSeed(), evaluator);
            SearchReport report = new SearchReport(varied.subject(), varied.dimensions, objective, winner);
            Findings findings = report.findings();
            evaluator.write(findings);
            Sample estimate = report.estimate();
            return new SearchResult(
                    winner.setting(),
                    estimate.mean(),
                    estimate.low(),
                    estimate.high(),
                    report.passed(),
                    findings.text(),
                    Json.line(findings.json()));
        }
    }

    private Search aim(String itsFlag, String name, double value) {
        if (!metric.isEmpty()) {
            throw new BadInputException(
                    Place.of(itsFlag + " " + name),
                    "a search has one aim; make the others constraints, with --require");
        }
        flag = itsFlag;
        metric = name;
        target = value;
        return this;
    }

    private Search require(String name, double least, double most) {
        constraints.add(varied -> new Objective.Constraint(varied.measure("--require " + name, name), least, most));
        return this;
    }
}
