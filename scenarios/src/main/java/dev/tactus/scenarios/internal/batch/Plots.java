package dev.tactus.scenarios.internal.batch;

import static dev.tactus.scenarios.internal.text.Markup.fill;

import dev.tactus.scenarios.internal.text.Numbers;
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
    static final int LEFT = 260;
    static final int RIGHT = 860;

    private final Summary summary;

    private final String metric;
    private final List<Sample> samples;

    Plots(Summary summary, Plan plan, String metric) {
        this.summary = summary;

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
}
