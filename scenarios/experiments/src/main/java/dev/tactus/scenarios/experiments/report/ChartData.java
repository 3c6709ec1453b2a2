package dev.tactus.scenarios.experiments.report;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.formats.text.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What one chart shows. {@code report.js} draws it. A value that is not finite is left out. */
public final class ChartData {
    private final String title;
    private final Axis x;
    private final Axis y;
    private final List<Object> curves = new ArrayList<>();
    private final List<Object> means = new ArrayList<>();
    private final List<Object> dots = new ArrayList<>();
    private final List<Integer> flagged = new ArrayList<>();

    /** An axis of numbers that keep within bounds, or with {@code names} one whose places are 0, 1, 2 and so on. */
    public record Axis(String label, List<String> names, double floor, double ceiling) {
        public static Axis of(String label) {
            return named(label, List.of());
        }

        public static Axis named(String label, List<String> names) {
            return new Axis(label, names, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }

        public static Axis of(Metric metric) {
            return new Axis(
                    ReportPage.labelOf(metric),
                    List.of(),
                    metric.kind() == Metric.Kind.NUMBER ? Double.NEGATIVE_INFINITY : 0,
                    metric.kind() == Metric.Kind.SHARE ? 1 : Double.POSITIVE_INFINITY);
        }

        private Map<String, Object> asJson() {
            return Json.object("label", label, "names", names, "floor", floor, "ceiling", ceiling);
        }
    }

    /** A value and the ends of its interval or band. */
    public record Spread(double middle, double low, double high) {}

    /** With names down the side, means and runs lie along x. */
    public ChartData(String title, Axis x, Axis y) {
        this.title = title;
        this.x = x;
        this.y = y;
    }

    /** Returns its number, which is its colour. The places are in rising order. */
    public int curve(String label, List<Double> places, List<Spread> values) {
        curves.add(Json.object(
                "label",
                label,
                "x",
                places,
                "y",
                values.stream().map(Spread::middle).toList(),
                "low",
                values.stream().map(Spread::low).toList(),
                "high",
                values.stream().map(Spread::high).toList()));
        return curves.size() - 1;
    }

    /** With a {@code note}, which says what is missing, it is drawn hollow. */
    public void mean(double place, Spread value, int colour, String note) {
        means.add(Json.object(
                "place",
                place,
                "value",
                value.middle(),
                "low",
                value.low(),
                "high",
                value.high(),
                "colour",
                colour,
                "note",
                note));
    }

    /** {@code run} is from {@link ReportPage#run}. */
    public void dot(double place, double value, int run) {
        if (Double.isFinite(value)) dots.add(List.of(place, value, run));
    }

    /** Has a run's dot drawn as a cross. */
    public void flag(int run) {
        flagged.add(run);
    }

    Map<String, Object> asJson() {
        return Json.object(
                "title",
                title,
                "x",
                x.asJson(),
                "y",
                y.asJson(),
                "curves",
                curves,
                "means",
                means,
                "dots",
                dots,
                "flagged",
                flagged);
    }
}
