package dev.tactus.scenarios.internal.batch;

import static dev.tactus.scenarios.internal.text.Markup.fill;

import dev.tactus.scenarios.internal.text.Numbers;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The pictures of one metric. */
final class Plots {
    private static final int MOST_ROWS = 40;
    private static final int LONGEST_LABEL = 32;
    private static final int BINS = 40;
    private static final int ROW = 36;
    private static final int LEFT = 260;
    private static final int RIGHT = 860;

    private final Summary summary;
    private final Plan plan;
    private final String metric;
    private final List<Sample> samples;

    /** Maps values to pixels. */
    private record Scale(double least, double most, double from, double to) {
        static Scale of(DoubleStream values, double from, double to) {
            DoubleSummaryStatistics range = values.filter(Double::isFinite).summaryStatistics();
            if (range.getCount() == 0) return new Scale(0, 1, from, to);
            double pad = range.getMin() == range.getMax() ? Math.max(1, Math.abs(range.getMin()) / 10) : 0;
            return new Scale(range.getMin() - pad, range.getMax() + pad, from, to);
        }

        double at(double value) {
            return from + (value - least) / (most - least) * (to - from);
        }

        DoubleStream marks() {
            return IntStream.rangeClosed(0, 4).mapToDouble(i -> least + (most - least) * i / 4);
        }
    }

    Plots(Summary summary, Plan plan, String metric) {
        this.summary = summary;
        this.plan = plan;
        this.metric = metric;
        samples = IntStream.range(0, plan.arms().size())
                .mapToObj(arm -> summary.sample(arm, metric))
                .toList();
    }

    /** A row for each of the first arms: its runs as a histogram, and its mean with the interval. */
    String arms() {
        int rows = Math.min(samples.size(), MOST_ROWS);
        Scale x = Scale.of(
                samples.stream()
                        .limit(rows)
                        .flatMapToDouble(each -> DoubleStream.of(each.min(), each.max(), each.low(), each.high())),
                LEFT,
                RIGHT);
        StringBuilder svg = new StringBuilder(
                fill("<svg viewBox=\"0 0 900 %d\" role=\"img\" aria-label=\"%s by arm\">", rows * ROW + 26, metric));
        x.marks()
                .forEach(mark -> svg.append(fill(
                        "<path class=\"grid\" d=\"M%.1f 0V%d\"/><text x=\"%1$.1f\" y=\"%d\" text-anchor=\"middle\">%s</text>",
                        x.at(mark), rows * ROW, rows * ROW + 18, Numbers.brief(mark))));
        for (int arm = 0; arm < rows; arm++) {
            int base = (arm + 1) * ROW - 8;
            svg.append(fill("<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>", LEFT - 16, base - 4, label(arm)))
                    .append(histogram(arm, x, base));
            Sample sample = samples.get(arm);
            if (!Double.isNaN(sample.low())) {

                svg.append(fill(
                        "<path class=\"interval\" d=\"M%.1f %dH%.1f\"/>",
                        x.at(sample.low()), base, x.at(sample.high())));
            }
            if (sample.n() > 0) svg.append(fill("<circle cx=\"%.1f\" cy=\"%d\" r=\"4\"/>", x.at(sample.mean()), base));
        }
        return svg + "</svg>";
    }

    /** For a sweep with an arm for each of its points: a curve over one key, or a heat map over two. */
    String sweep() {
        List<String> keys = plan.sweptKeys();
        if (plan.arms().stream().map(Plan.Arm::swept).distinct().count() < samples.size()) return "";
        return keys.size() == 1 ? curve(keys.get(0)) : keys.size() == 2 ? heatMap(keys.get(0), keys.get(1)) : "";
    }

    /** The end of a long name is what tells it from the others. */
    private String label(int arm) {
        String title = summary.title(arm);
        return title.length() <= LONGEST_LABEL ? title : "..." + title.substring(title.length() - LONGEST_LABEL + 2);
    }

    private String histogram(int arm, Scale x, int base) {
        int[] counts = new int[BINS + 1];
        double width = (double) (RIGHT - LEFT) / BINS;
        DoubleStream.of(summary.values(arm, metric))
                .filter(Double::isFinite)
                .forEach(value -> counts[(int) Math.round((x.at(value) - LEFT) / width)]++);
        double perRun = (ROW - 12.0) / IntStream.of(counts).max().orElseThrow();
        return IntStream.rangeClosed(0, BINS)
                .filter(bin -> counts[bin] > 0)
                .mapToObj(bin -> fill(
                        "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"/>",
                        LEFT + (bin - 0.5) * width, base - counts[bin] * perRun, width - 1, counts[bin] * perRun))
                .collect(Collectors.joining());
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
        return plan.arms().get(arm).swept().getOrDefault(key, "");
    }
}
