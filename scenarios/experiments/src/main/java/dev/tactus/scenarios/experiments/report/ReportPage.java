package dev.tactus.scenarios.experiments.report;

import static dev.tactus.scenarios.formats.text.Markup.fill;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Numbers;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code report.html}: one file that needs no other. Its words and tables are plain HTML, and uPlot draws its charts. */
public final class ReportPage {
    /** So many runs can be picked, at most. */
    public static final int MOST_RUNS = 5000;

    private static final String OWN = "/dev/tactus/scenarios/experiments/report/";
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

    private final String title;
    private final StringBuilder body = new StringBuilder();
    private final List<Object> plots = new ArrayList<>();
    private final List<Object> runs = new ArrayList<>();
    private final Map<List<String>, Integer> settings = new LinkedHashMap<>();
    private final List<String> metrics;

    public ReportPage(String title, List<Metric> metrics) {
        this.title = title;
        this.metrics = metrics.stream().map(ReportPage::labelOf).toList();
        add("<h1>%s</h1>", title);
    }

    /** A metric's name with its unit. */
    public static String labelOf(Metric metric) {
        return metric.unit().isEmpty() ? metric.name() : metric.name() + " (" + metric.unit() + ")";
    }

    /** Only the template is markup. */
    public void add(String template, Object... values) {
        body.append(fill(template, values)).append('\n');
    }

    /** Starts a metric's part. */
    public void heading(Metric metric) {
        add("<h2>%s</h2>", labelOf(metric));
        String better = metric.better() == Metric.Better.NEITHER
                ? ""
                : metric.better() == Metric.Better.LOWER ? "Lower is better." : "Higher is better.";
        String words = (metric.meaning().replaceFirst("(?<=[^.?!])$", ".") + " " + better).strip();
        if (!words.isEmpty()) add("<p>%s</p>", words);
    }

    public void answers(List<String> sentences) {
        add("<ul id=\"answers\">");
        sentences.forEach(sentence -> add("<li>%s", sentence));
        add("</ul>");
    }

    /** The first cell of each row is its name. */
    public void table(List<String> columns, Stream<List<String>> rows) {
        body.append("<div class=\"table\" tabindex=\"0\"><table><tr>");
        columns.forEach(column -> body.append(fill("<th>%s", column)));
        rows.forEach(row -> {
            body.append(fill("\n<tr><th>%s", row.get(0)));
            row.stream().skip(1).forEach(cell -> body.append(fill("<td>%s", cell)));
        });
        add("</table></div>");
    }

    public void plot(ChartData plot) {
        add("<figure data-plot=\"%d\"></figure>", plots.size());
        plots.add(plot.asJson());
    }

    /** Lets readers pick a run, and returns its number. {@code command} runs its setting. */
    public int run(String setting, String command, long seed, String ending, List<Double> values) {
        int number = settings.computeIfAbsent(List.of(setting, command), added -> settings.size());
        runs.add(Json.object(
                "setting",
                number,
                "seed",
                Long.toString(seed),
                "ending",
                ending,
                "values",
                values.stream()
                        .map(value -> Double.isNaN(value)
                                ? "no value"
                                : Numbers.brief(value).replace("Infinity", "∞"))
                        .toList()));
        return runs.size() - 1;
    }

    public String html() {
        String data =
                Json.line(Json.object("plots", plots, "metrics", metrics, "settings", settings.keySet(), "runs", runs));
        return fill("""
                <!doctype html>
                <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
                <title>%s</title>
                """, title)
                + "<style>" + text(UPLOT, "uPlot.min.css") + text(OWN, "report.css") + "</style>\n" + body
                + text(OWN, "picker.html")
                + "<script id=\"data\" type=\"application/json\">" + data.replace("<", "\\u003c") + "</script>\n"
                + "<script>" + text(UPLOT, "uPlot.iife.min.js") + "</script>\n"
                + "<script type=\"module\">" + text(OWN, "report.js") + "</script></html>\n";
    }

    private static String text(String folder, String name) {
        return new String(FileBytes.bundled(folder, name).orElseThrow(), StandardCharsets.UTF_8);
    }
}
