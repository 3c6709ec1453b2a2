package dev.tactus.scenarios.internal.batch;

import static dev.tactus.scenarios.internal.text.Markup.fill;

import dev.tactus.scenarios.internal.text.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One metric of one named arm over its sweep: a curve over one key, or a heat map over two. */
final class SweepPlot {
    private static final int MOST_PLOTS = 12;
    private static final int LEFT = Plots.LEFT;
    private static final int RIGHT = Plots.RIGHT;

    private final String metric;
    private final List<Plan.Arm> points;
    private final List<Sample> samples;

    private SweepPlot(Summary summary, Plan plan, String metric, List<Integer> arms) {
        this.metric = metric;
        points = arms.stream().map(plan.arms()::get).toList();
        samples = arms.stream().map(arm -> summary.sample(arm, metric)).toList();
    }

    /** A plot for each of the first named arms. */
    static String allOf(Summary summary, Plan plan, String metric) {
        Map<String, List<Integer>> groups = IntStream.range(0, plan.arms().size())
                .boxed()
                .collect(Collectors.groupingBy(
                        arm -> withoutSweep(summary.title(arm), plan.arms().get(arm)),
                        LinkedHashMap::new,
                        Collectors.toList()));
        StringBuilder html = new StringBuilder();
        groups.entrySet().stream().limit(MOST_PLOTS).forEach(group -> {
            String plot = new SweepPlot(summary, plan, metric, group.getValue()).draw();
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
        Scale x = Scale.of(DoubleStream.of(0, samples.size() - 1), LEFT, RIGHT);
        Scale y = Scale.of(
                samples.stream().flatMapToDouble(each -> DoubleStream.of(each.mean(), each.low(), each.high())),
                190,
                14);
        StringBuilder svg = new StringBuilder(fill(
                "<svg viewBox=\"0 0 900 236\" role=\"img\" aria-label=\"%s over %s\"><text x=\"560\" y=\"230\" text-anchor=\"middle\">%2$s</text>",
                metric, key));
        y.marks()
                .forEach(mark -> svg.append(fill(
                        "<path class=\"grid\" d=\"M%d %.1fH%d\"/><text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>",
                        LEFT, y.at(mark), RIGHT, LEFT - 16, y.at(mark) + 4, Numbers.brief(mark))));
        StringBuilder points = new StringBuilder();
        for (int arm = 0; arm < samples.size(); arm++) {
            Sample sample = samples.get(arm);
            if (arm % (1 + samples.size() / 12) == 0) {
                svg.append(fill(
                        "<text x=\"%.1f\" y=\"212\" text-anchor=\"middle\">%s</text>", x.at(arm), valueOf(arm, key)));
            }
            if (!Double.isNaN(sample.low())) {
                svg.append(fill(
                        "<path class=\"interval\" d=\"M%.1f %.1fV%.1f\"/>",
                        x.at(arm), y.at(sample.low()), y.at(sample.high())));
            }
            if (sample.n() > 0) points.append(fill("%.1f,%.1f ", x.at(arm), y.at(sample.mean())));
        }
        return svg + "<polyline points=\"" + points + "\"/></svg>";
    }

    private String heatMap(String down, String across) {
        Scale shade = Scale.of(samples.stream().mapToDouble(Sample::mean), 0.05, 0.7);
        StringBuilder table = new StringBuilder(
                fill("<table><caption>Mean by %s (down) and %s (across)</caption><tr><th>", down, across));
        List<String> columns = valuesOf(across);
        for (String column : columns) table.append(fill("<th>%s", column));
        for (String row : valuesOf(down)) {
            table.append(fill("<tr><th>%s", row));
            for (String column : columns) {
                double mean = IntStream.range(0, samples.size())
                        .filter(arm -> valueOf(arm, down).equals(row)
                                && valueOf(arm, across).equals(column))
                        .mapToDouble(arm -> samples.get(arm).mean())
                        .findFirst()
                        .orElse(Double.NaN);
                table.append(
                        Double.isNaN(mean)
                                ? "<td>"
                                : fill(
                                        "<td style=\"background:rgba(0,114,178,%.2f)\">%s",
                                        shade.at(mean), Numbers.brief(mean)));
            }
        }
        return table + "</table>";
    }

    private List<String> valuesOf(String key) {
        return IntStream.range(0, samples.size())
                .mapToObj(arm -> valueOf(arm, key))
                .distinct()
                .toList();
    }

    private String valueOf(int arm, String key) {
        return points.get(arm).swept().getOrDefault(key, "");
    }
}
