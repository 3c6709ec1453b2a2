package dev.tactus.scenarios.experiments;

import static dev.tactus.scenarios.formats.text.Markup.fill;

import dev.tactus.scenarios.formats.text.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One metric of one named arm over its sweep: a curve over one key, or a heat map over two. */
final class SweepPlot {
    private static final int MOST_PLOTS = 12;
    private static final int LEFT = ArmPlot.LEFT;
    private static final int RIGHT = ArmPlot.RIGHT;

    private final String metric;
    private final List<Plan.Arm> points;
    private final List<Estimate> estimates;

    private SweepPlot(Plan plan, MetricSummary summary, List<Integer> arms) {
        metric = summary.metric.name();
        points = arms.stream().map(plan.arms()::get).toList();
        estimates = arms.stream().map(summary::estimate).toList();
    }

    /** A plot for each of the first named arms. */
    static String allOf(Summary summary, MetricSummary metric) {
        Plan plan = summary.plan;
        Map<String, List<Integer>> groups = plan.armNumbers()
                .boxed()
                .collect(Collectors.groupingBy(
                        arm -> withoutSweep(summary.title(arm), plan.arms().get(arm)),
                        LinkedHashMap::new,
                        Collectors.toList()));
        StringBuilder html = new StringBuilder();
        groups.entrySet().stream().limit(MOST_PLOTS).forEach(group -> {
            String plot = new SweepPlot(plan, metric, group.getValue()).draw();
            html.append(plot.isEmpty() || groups.size() == 1 ? "" : fill("<h3>%s</h3>", group.getKey()))
                    .append(plot);
        });
        return html.toString();
    }

    private static String withoutSweep(String title, Plan.Arm arm) {
        int swept = arm.swept().entrySet().stream()
                .mapToInt(each -> (" " + each).length())
                .sum();
        return title.substring(0, Math.max(0, title.length() - swept)).replaceFirst(",$", "");
    }

    private String draw() {
        List<String> keys = List.copyOf(points.get(0).swept().keySet());
        return keys.size() == 1 ? curve(keys.get(0)) : keys.size() == 2 ? heatMap(keys.get(0), keys.get(1)) : "";
    }

    /** The values stand at even steps, in the order of the sweep, since they need not be numbers. */
    private String curve(String key) {
        AxisScale x = AxisScale.of(DoubleStream.of(0, estimates.size() - 1), LEFT, RIGHT);
        AxisScale y = AxisScale.of(
                estimates.stream()
                        .map(Estimate::sample)
                        .flatMapToDouble(each -> DoubleStream.of(each.mean(), each.low(), each.high())),
                190,
                22);
        StringBuilder svg = new StringBuilder(fill(
                "<svg viewBox=\"0 0 900 236\" role=\"img\" aria-label=\"%s over %s\"><text x=\"560\" y=\"230\" text-anchor=\"middle\">%2$s</text>",
                metric, key));
        y.marks()
                .forEach(mark -> svg.append(fill(
                        "<path class=\"grid\" d=\"M%d %.1fH%d\"/><text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>",
                        LEFT, y.at(mark), RIGHT, LEFT - 16, y.at(mark) + 4, Numbers.brief(mark))));
        StringBuilder line = new StringBuilder();
        for (int arm = 0; arm < estimates.size(); arm++) {
            if (arm % (1 + estimates.size() / 12) == 0) {
                svg.append(fill(
                        "<text x=\"%.1f\" y=\"212\" text-anchor=\"middle\">%s</text>", x.at(arm), valueOf(arm, key)));
            }
            Estimate estimate = estimates.get(arm);
            svg.append(point(estimate, x.at(arm), y));
            double mean = estimate.sample().mean();
            // The line passes through no mean that leaves runs out.
            if (estimate.isComplete() && Double.isFinite(mean)) line.append(fill("%.1f,%.1f ", x.at(arm), y.at(mean)));
            else line.append("\"/><polyline points=\"");
        }
        return svg + "<polyline points=\"" + line + "\"/></svg>";
    }

    private static String point(Estimate estimate, double x, AxisScale y) {
        Sample sample = estimate.sample();
        StringBuilder svg = new StringBuilder();
        if (sample.hasInterval()) {
            svg.append(fill(
                    "<path class=\"interval\" d=\"M%.1f %.1fV%.1f\"/>", x, y.at(sample.low()), y.at(sample.high())));
        }
        if (Double.isFinite(sample.mean())) svg.append(ArmPlot.dot(estimate, x, y.at(sample.mean())));
        String own = estimate.coverage().replaceFirst(" run.*", "");
        String note = ((Double.isInfinite(sample.mean()) ? (sample.mean() < 0 ? "-∞ " : "∞ ") : "") + own).strip();
        if (note.isEmpty()) return svg.toString();
        return svg + fill("<text class=\"unmet\" x=\"%.1f\" y=\"11\" text-anchor=\"middle\">%s</text>", x, note);
    }

    private String heatMap(String down, String across) {
        AxisScale shade = AxisScale.of(
                estimates.stream().mapToDouble(each -> each.sample().mean()), 0.05, 0.7);
        StringBuilder table = new StringBuilder(
                fill("<table><caption>Mean by %s (down) and %s (across)</caption><tr><th>", down, across));
        List<String> columns = valuesOf(across);
        for (String column : columns) table.append(fill("<th>%s", column));
        for (String row : valuesOf(down)) {
            table.append(fill("<tr><th>%s", row));
            for (String column : columns) {
                IntStream.range(0, estimates.size())
                        .filter(arm -> valueOf(arm, down).equals(row)
                                && valueOf(arm, across).equals(column))
                        .mapToObj(arm -> cell(estimates.get(arm), shade))
                        .findFirst()
                        .ifPresentOrElse(table::append, () -> table.append("<td>"));
            }
        }
        return table + "</table>";
    }

    private static String cell(Estimate estimate, AxisScale shade) {
        double mean = estimate.sample().mean();
        String text = estimate.covered(Estimate.shown(mean));
        return estimate.isComplete() && Double.isFinite(mean)
                ? fill("<td style=\"background:rgba(0,114,178,%.2f)\">%s", shade.at(mean), text)
                : fill("<td class=\"unmet\">%s", text);
    }

    private List<String> valuesOf(String key) {
        return IntStream.range(0, estimates.size())
                .mapToObj(arm -> valueOf(arm, key))
                .distinct()
                .toList();
    }

    private String valueOf(int arm, String key) {
        return points.get(arm).swept().getOrDefault(key, "");
    }
}
