package dev.tactus.scenarios;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.definition.Experiment;
import dev.tactus.scenarios.definition.Provenance;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.experiments.Batches;
import dev.tactus.scenarios.experiments.Plan;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Loads and validates every arm of a batch before anything runs. */
final class BatchPlanner {
    private static final int MAX_SAMPLES = 20_000_000;
    private static final int USUAL_SAMPLES = 1000;

    /** Each arm's scenario, by its number. */
    final List<Scenario> variants = new ArrayList<>();

    private final Map<String, String> descriptions = new LinkedHashMap<>();
    private final Set<String> ownMetrics = new LinkedHashSet<>();
    private final List<Plan.Arm> arms = new ArrayList<>();
    private final Map<String, Metric> metrics = new LinkedHashMap<>();
    private final Map<String, Double> substitutes = new LinkedHashMap<>();
    private final Map<String, String> pareto = new LinkedHashMap<>();
    private final List<Plan.Expectation> expectations = new ArrayList<>();
    private final StringBuilder facts = new StringBuilder();
    private final String moreFlags;
    private final OptionalLong ticks;

    private record Variant(String name, String group, List<ValueOverride> changes, Map<String, String> swept) {}

    /** {@code moreFlags} end each arm's command. */
    BatchPlanner(OptionalLong ticks, String moreFlags) {
        this.ticks = ticks;
        this.moreFlags = moreFlags;
    }

    /** Adds a scenario's arms. A sweep from flags takes the place of the file's. */
    void add(ScenarioLoader loader, Scenario base, List<List<ValueOverride>> sweep) {
        Place place = Place.of(loader.source());
        if (arms.stream().anyMatch(arm -> arm.scenario().equals(base.name()))) {
            throw new BadInputException(
                    place, "two scenarios of a batch are named " + Spelling.quote(base.name()) + "; rename one");
        }
        Experiment experiment = base.definition().experiment();
        List<Variant> all = cross(experiment.arms(), sweep.isEmpty() ? experiment.sweep() : sweep, place);
        int first = arms.size();
        int baseline = first
                + experiment.baseline().map(name -> named(all, name).get(0)).orElse(0);
        Set<String> own = new LinkedHashSet<>();
        for (Variant variant : all) {
            variant.changes().forEach(change -> Study.refuseIfOverruled(change, ticks));
            Scenario scenario = loader.load(variant.changes());
            variants.add(scenario);

            arms.add(new Plan.Arm(
                    base.name(),
                    variant.name(),
                    variant.swept(),
                    baseline,
                    loader.command(variant.changes()) + moreFlags,
                    scenario.definition().ticksPerSecond()));
            for (Metric metric : scenario.definition().metrics()) {
                own.add(metric.name());
                metrics.merge(metric.name(), metric, BatchPlanner::common);
            }
            ownMetrics.addAll(scenario.definition().ownMetrics());
            facts.append(List.of(base.name(), variant.name(), ScenarioLoader.settingsOf(scenario.bundle())));
        }
        descriptions.put(base.name(), base.description());
        facts.append(loader.facts(base));
        addGoals(experiment, own);
        for (Experiment.Expected each : experiment.expectations()) {
            expect(each, known(each.metric(), own), all, first, baseline);
        }
    }

    Plan plan(long firstSeed, int seeds, long every) {
        requireRoomForSeries(seeds, every);
        if ((long) seeds * arms.size() > Experiment.MAX_RUNS) {
            throw new BadInputException(
                    Place.of("--seeds " + seeds),
                    "with " + arms.size() + " arms that is more than the limit of " + Experiment.MAX_RUNS + " runs");
        }
        List<String> columns = new ArrayList<>(Batches.COLUMNS);
        arms.stream().flatMap(arm -> arm.swept().keySet().stream()).distinct().forEach(columns::add);
        columns.addAll(metrics.keySet());
        if (every > 0) {
            Batches.SERIES_COLUMNS.stream()
                    .filter(column -> !Batches.COLUMNS.contains(column))
                    .forEach(columns::add);
        }
        for (String column : columns) {
            if (Collections.frequency(columns, column) > 1) {
                throw new BadInputException(
                        Place.of(column), "two columns of runs.csv would have this name; rename the metric or param");
            }
        }
        String fingerprint = Provenance.digest(
                (facts + " " + firstSeed + " " + seeds + moreFlags + " " + every).getBytes(StandardCharsets.UTF_8));
        return new Plan(
                fingerprint,
                firstSeed,
                seeds,
                arms,
                List.copyOf(metrics.values()),
                substitutes,
                pareto,
                expectations,
                every,
                new Plan.About(descriptions, List.copyOf(ownMetrics)));
    }

    /** Between the samples of a series, if none is asked for. */
    long usualInterval(int seeds) {
        double samples =
                Math.min(USUAL_SAMPLES, MAX_SAMPLES / 10.0 / seeds / arms.size() / Math.max(1, metrics.size()));
        return Math.max(1, (long) Math.ceil((double) longestRun() / samples));
    }

    private long longestRun() {
        return ticks.orElse(variants.stream().mapToLong(Scenario::ticks).max().orElseThrow());
    }

    int armCount() {
        return arms.size();
    }

    void requireMetric(String flag, String metric) {
        Study.requireMetric(flag, metric, metrics.keySet());
    }

    private void requireRoomForSeries(int seeds, long every) {
        if (every == 0 || ((double) longestRun() / every + 2) * seeds * arms.size() * metrics.size() <= MAX_SAMPLES) {
            return;
        }
        throw new BadInputException(
                Place.of("--every " + every),
                "the series could have more than the limit of " + MAX_SAMPLES
                        + " values; sample less often, or use fewer seeds");
    }

    /** Arms and scenarios can give one name to different things. */
    private static Metric common(Metric first, Metric second) {
        return first.kind() == second.kind() && first.unit().equals(second.unit()) ? first : Metric.named(first.name());
    }

    private void addGoals(Experiment experiment, Set<String> own) {
        experiment.substitutes().forEach((metric, value) -> {
            Double earlier = substitutes.put(known(metric, own), value);
            if (earlier == null || earlier.equals(value)) return;
            throw new BadInputException(
                    metric.place(),
                    "another scenario of this batch counts its missing runs otherwise; make them agree");
        });
        experiment
                .pareto()
                .forEach((metric, direction) ->
                        pareto.put(known(metric, own), direction.orElseGet(() -> betterOf(metric))));
    }

    private String betterOf(Node.Scalar metric) {
        return switch (Objects.requireNonNull(metrics.get(metric.text())).better()) {
            case LOWER -> "min";
            case HIGHER -> "max";
            case NEITHER ->
                throw new BadInputException(
                        metric.place(),
                        "this metric does not say which way is better; write pareto: {" + metric.text()
                                + ": min} or max");
        };
    }

    private void expect(Experiment.Expected each, String metric, List<Variant> all, int first, int baseline) {
        List<Integer> chosen = each.arm()
                .map(name -> named(all, name))
                .orElse(IntStream.range(0, all.size()).boxed().toList());
        List<Integer> judged = chosen.stream()
                .map(arm -> first + arm)
                .filter(arm -> !each.difference() || arm != baseline)
                .toList();
        if (judged.isEmpty()) {
            throw new BadInputException(
                    each.metric().place(), "a difference needs an arm beside the baseline; add one");
        }
        for (int arm : judged) {
            expectations.add(new Plan.Expectation(
                    each.name(), arm, metric, each.statistic(), each.difference(), each.min(), each.max()));
        }
    }

    private List<Variant> cross(Map<String, List<ValueOverride>> named, List<List<ValueOverride>> sweep, Place place) {
        List<Variant> all = new ArrayList<>();
        (named.isEmpty() ? Map.of("", List.<ValueOverride>of()) : named)
                .forEach((name, changes) -> all.add(new Variant(name, name, changes, Map.of())));
        if (arms.size() + sweep.stream().mapToDouble(List::size).reduce(all.size(), (a, b) -> a * b)
                > Experiment.MAX_ARMS) {
            throw new BadInputException(
                    place, "the sweep has more than the limit of " + Experiment.MAX_ARMS + " arms; give fewer values");
        }
        List<Variant> crossed = all;
        for (List<ValueOverride> axis : sweep) {
            crossed = crossed.stream()
                    .flatMap(variant -> axis.stream().map(change -> with(variant, change)))
                    .toList();
        }
        if (crossed.stream().map(Variant::name).distinct().count() < crossed.size()) {
            throw new BadInputException(place, "the sweep has a value twice; remove one");
        }
        return crossed.stream()
                .map(variant -> variant.name().isEmpty()
                        ? new Variant("default", "default", variant.changes(), Map.of())
                        : variant)
                .toList();
    }

    private static Variant with(Variant variant, ValueOverride change) {
        Map<String, String> swept = new LinkedHashMap<>(variant.swept());
        swept.put(change.key(), change.value().text());
        String name =
                (variant.name() + " " + change.key() + "=" + change.value().text()).strip();
        return new Variant(
                name,
                variant.group(),
                Stream.concat(variant.changes().stream(), Stream.of(change)).toList(),
                swept);
    }

    /** The variants of a named arm, or the one with this whole name. */
    private static List<Integer> named(List<Variant> all, Node.Scalar name) {
        List<Integer> found = IntStream.range(0, all.size())
                .filter(i -> all.get(i).group().equals(name.text())
                        || all.get(i).name().equals(name.text()))
                .boxed()
                .toList();
        if (!found.isEmpty()) {
            return found;
        }
        throw new BadInputException(
                name.place(),
                "unknown arm " + Spelling.quote(name.text())
                        + Spelling.hint(
                                name.text(), all.stream().map(Variant::name).toList()));
    }

    private static String known(Node.Scalar metric, Set<String> names) {
        if (names.contains(metric.text())) {
            return metric.text();
        }
        throw new BadInputException(
                metric.place(),
                "unknown metric " + Spelling.quote(metric.text()) + Spelling.hint(metric.text(), names));
    }
}
