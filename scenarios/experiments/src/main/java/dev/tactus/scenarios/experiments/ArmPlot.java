package dev.tactus.scenarios.experiments;

import static dev.tactus.scenarios.formats.text.Markup.fill;

import dev.tactus.scenarios.formats.text.Numbers;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pictures of one metric. */
final class ArmPlot {
    private static final int MOST_ROWS = 40;
    private static final int LONGEST_LABEL = 32;
    private static final int BINS = 40;
    private static final int ROW = 40;
    static final int LEFT = 260;
    static final int RIGHT = 860;

    private final Summary summary;
    private final MetricSummary metric;

    ArmPlot(Summary summary, MetricSummary metric) {
        this.summary = summary;
        this.metric = metric;
    }

    /** A row for each of the first arms: its runs as a histogram, and its mean with the interval. */
    String arms() {
        int rows = Math.min(summary.plan.arms().size(), MOST_ROWS);
        AxisScale x = AxisScale.of(IntStream.range(0, rows).boxed().flatMapToDouble(this::extentOf), LEFT, RIGHT);
        StringBuilder svg = new StringBuilder(fill(
                "<svg viewBox=\"0 0 900 %d\" role=\"img\" aria-label=\"%s by arm\">",
                rows * ROW + 26, metric.metric.name()));
        x.marks()
                .forEach(mark -> svg.append(fill(
                        "<path class=\"grid\" d=\"M%.1f 0V%d\"/><text x=\"%1$.1f\" y=\"%d\" text-anchor=\"middle\">%s</text>",
                        x.at(mark), rows * ROW, rows * ROW + 18, Numbers.brief(mark))));
        for (int arm = 0; arm < rows; arm++) {
            int base = (arm + 1) * ROW - 8;
            svg.append(fill("<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>", LEFT - 16, base - 11, label(arm)))
                    .append(histogram(arm, x, base));
            svg.append(undrawn(arm, base));
            Sample sample = metric.estimate(arm).sample();
            if (sample.hasInterval()) {
                svg.append(fill(
                        "<path class=\"interval\" d=\"M%.1f %dH%.1f\"/>",
                        x.at(sample.low()), base, x.at(sample.high())));
            }
            if (Double.isFinite(sample.mean())) svg.append(dot(metric.estimate(arm), x.at(sample.mean()), base));
        }
        return svg + "</svg>";
    }

    /** A mean. It is hollow if runs are missing. */
    static String dot(Estimate estimate, double x, double y) {
        return fill(
                "<circle class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" r=\"4\"/>",
                estimate.isComplete() ? "whole" : "partial", x, y);
    }

    private DoubleStream extentOf(int arm) {
        Sample sample = metric.estimate(arm).sample();
        return DoubleStream.concat(DoubleStream.of(metric.values(arm)), DoubleStream.of(sample.low(), sample.high()));
    }

    /** Tells of the runs that have no bar, under the arm's name. */
    private String undrawn(int arm, int base) {
        long infinite =
                DoubleStream.of(metric.values(arm)).filter(Double::isInfinite).count();
        String note = Stream.of(metric.estimate(arm).coverage(), infinite == 0 ? "" : infinite + " infinite")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        if (note.isEmpty()) return "";
        return fill("<text class=\"unmet\" x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>", LEFT - 16, base + 4, note);
    }

    /** The end of a long name is what tells it from the others. */
    private String label(int arm) {
        String title = summary.title(arm);
        return title.length() <= LONGEST_LABEL ? title : "..." + title.substring(title.length() - LONGEST_LABEL + 2);
    }

    private String histogram(int arm, AxisScale x, int base) {
        int[] counts = new int[BINS + 1];
        double width = (double) (RIGHT - LEFT) / BINS;
        DoubleStream.of(metric.values(arm))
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
}
