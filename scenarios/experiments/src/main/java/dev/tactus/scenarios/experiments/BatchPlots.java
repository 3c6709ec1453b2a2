package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.experiments.report.ChartData;
import dev.tactus.scenarios.experiments.report.ReportPage;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The charts of a batch's metrics: over the swept keys, over time, and run by run. */
final class BatchPlots {
    private static final int MOST_ROWS = 40;
    private static final int MOST_PANELS = 12;
    private static final int MOST_CURVES = 8;
    private static final int MOST_MOMENTS = 400;

    private final Summary summary;
    private final Plan plan;

    /** The page's number for each run that it has: those of the first seeds. */
    private final Map<Integer, Integer> shown = new HashMap<>();

    BatchPlots(Summary summary, ReportPage page) {
        this.summary = summary;
        plan = summary.plan;
        for (RunResult row : summary.rows.values()) {
            if (row.run() % plan.seeds() >= ReportPage.MOST_RUNS / plan.arms().size()) continue;
            String ending = row.cause().isEmpty() ? row.status() : row.status() + ": " + row.cause();
            shown.put(
                    row.run(),
                    page.run(
                            summary.title(row.run() / plan.seeds()),
                            plan.armOf(row.run()).command(),
                            plan.seedOf(row.run()),
                            ending,
                            row.metrics()));
        }
    }

    List<ChartData> of(MetricSummary metric) {
        List<ChartData> plots = new ArrayList<>(metric.isConstant() ? List.of() : sweeps(metric));
        if (plan.every() > 0) plots.add(overTime(metric));
        if (!metric.isConstant()) plots.add(byArm(metric));
        return plots;
    }

    private ChartData byArm(MetricSummary metric) {
        List<String> names =
                plan.armNumbers().limit(MOST_ROWS).mapToObj(summary::title).toList();
        ChartData plot = new ChartData(
                "Each run" + ofFirst(MOST_ROWS), ChartData.Axis.of(metric.metric), ChartData.Axis.named("", names));
        for (int arm = 0; arm < names.size(); arm++) {
            plot.mean(arm, metric.estimate(arm).sample().spread(), 0, noteOn(metric, arm));
            double[] values = metric.values(arm);
            for (int seed = 0; seed < values.length; seed++) {
                Integer run = shown.get(arm * plan.seeds() + seed);
                if (run != null) plot.dot(arm, values[seed], run);
            }
        }
        return plot;
    }

    private String ofFirst(int arms) {
        return plan.arms().size() > arms ? ", of the first " + arms + " arms" : "";
    }

    /** Tells of the runs that cannot be drawn. */
    private static String noteOn(MetricSummary metric, int arm) {
        long infinite =
                DoubleStream.of(metric.values(arm)).filter(Double::isInfinite).count();
        return Stream.of(metric.estimate(arm).coverage(), infinite == 0 ? "" : infinite + " infinite")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private ChartData overTime(MetricSummary metric) {
        ChartData plot = new ChartData(
                "The median over time, and the band of 90% of the runs" + ofFirst(MOST_CURVES),
                ChartData.Axis.of("seconds"),
                ChartData.Axis.of(metric.metric));
        int samples = summary.rows.values().stream()
                .mapToInt(row -> new Series(row, plan.every()).size())
                .max()
                .orElse(0);
        long lastTick =
                summary.rows.values().stream().mapToLong(RunResult::ticks).max().orElse(0);
        int stride = 1 + samples / MOST_MOMENTS;
        int[] moments = IntStream.range(0, samples)
                .filter(sample -> sample % stride == 0 || sample == samples - 1)
                .toArray();
        plan.armNumbers().limit(MOST_CURVES).forEach(arm -> {
            List<Series> runs = plan.runsOf(arm)
                    .mapToObj(summary.rows::get)
                    .filter(Objects::nonNull)
                    .map(row -> new Series(row, plan.every()))
                    .toList();
            plot.curve(
                    summary.title(arm),
                    IntStream.of(moments)
                            .mapToObj(sample -> (double) Math.min(lastTick, sample * plan.every())
                                    / plan.arms().get(arm).ticksPerSecond())
                            .toList(),
                    IntStream.of(moments)
                            .mapToObj(sample -> bandOf(runs, sample, metric.column))
                            .toList());
        });
        return plot;
    }

    private static ChartData.Spread bandOf(List<Series> runs, int moment, int column) {
        Sample sample = Sample.of(
                runs.stream().mapToDouble(run -> run.valueAt(moment, column)).toArray(), false);
        return new ChartData.Spread(sample.p50(), sample.p5(), sample.p95());
    }

    /** The key with the most values is the axis, and numbers come before names. The next key has a curve for each value, and the rest a chart. */
    private List<ChartData> sweeps(MetricSummary metric) {
        List<String> keys = plan.sweptKeys().stream()
                .sorted(Comparator.comparing((String key) -> !isNumeric(key))
                        .thenComparing(key -> -valuesOf(key).size()))
                .toList();
        if (keys.isEmpty()) return List.of();
        List<String> ofCurves = keys.subList(1, Math.min(2, keys.size()));
        List<String> ofPanels = keys.subList(Math.min(2, keys.size()), keys.size());
        Map<String, List<Integer>> panels = grouped(
                plan.armNumbers()
                        .filter(arm -> plan.arms().get(arm).swept().containsKey(keys.get(0)))
                        .boxed(),
                arm -> (withoutSweep(arm) + " " + settingOf(arm, ofPanels)).strip());
        return panels.entrySet().stream()
                .limit(MOST_PANELS)
                .map(panel -> {
                    ChartData plot = new ChartData(
                            "The mean by " + keys.get(0) + (panel.getKey().isEmpty() ? "" : ", for " + panel.getKey()),
                            isNumeric(keys.get(0))
                                    ? ChartData.Axis.of(keys.get(0))
                                    : ChartData.Axis.named(keys.get(0), valuesOf(keys.get(0))),
                            ChartData.Axis.of(metric.metric));
                    grouped(panel.getValue().stream(), arm -> settingOf(arm, ofCurves))
                            .forEach((label, arms) -> addCurve(plot, label, arms, keys.get(0), metric));
                    return plot;
                })
                .toList();
    }

    /** The line passes through no mean that leaves runs out. */
    private void addCurve(ChartData plot, String label, List<Integer> arms, String key, MetricSummary metric) {
        List<String> names = isNumeric(key) ? List.of() : valuesOf(key);
        ToDoubleFunction<Integer> place =
                arm -> names.isEmpty() ? Double.parseDouble(valueOf(arm, key)) : names.indexOf(valueOf(arm, key));
        List<Integer> sorted =
                arms.stream().sorted(Comparator.comparingDouble(place)).toList();
        int colour = plot.curve(
                label,
                sorted.stream().map(place::applyAsDouble).toList(),
                sorted.stream()
                        .map(metric::estimate)
                        .map(estimate -> new ChartData.Spread(
                                estimate.isComplete() ? estimate.sample().mean() : Double.NaN, Double.NaN, Double.NaN))
                        .toList());
        sorted.forEach(arm -> plot.mean(
                place.applyAsDouble(arm), metric.estimate(arm).sample().spread(), colour, noteOn(metric, arm)));
    }

    private static Map<String, List<Integer>> grouped(Stream<Integer> arms, Function<Integer, String> name) {
        return arms.collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
    }

    private String withoutSweep(int arm) {
        String title = summary.title(arm);
        int swept = plan.arms().get(arm).swept().entrySet().stream()
                .mapToInt(each -> (" " + each).length())
                .sum();
        return title.substring(0, Math.max(0, title.length() - swept)).replaceFirst(",$", "");
    }

    private String settingOf(int arm, List<String> keys) {
        return keys.stream().map(key -> key + "=" + valueOf(arm, key)).collect(Collectors.joining(" "));
    }

    private boolean isNumeric(String key) {
        return valuesOf(key).stream().allMatch(value -> value.matches(Numbers.DECIMAL));
    }

    private List<String> valuesOf(String key) {
        return plan.arms().stream()
                .map(arm -> arm.swept().get(key))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private String valueOf(int arm, String key) {
        return plan.arms().get(arm).swept().getOrDefault(key, "");
    }
}
