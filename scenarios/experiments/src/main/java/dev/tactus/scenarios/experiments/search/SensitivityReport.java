package dev.tactus.scenarios.experiments.search;

import dev.tactus.scenarios.experiments.Findings;
import dev.tactus.scenarios.experiments.Sample;
import dev.tactus.scenarios.experiments.report.ChartData;
import dev.tactus.scenarios.experiments.report.ReportPage;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.trials.Evaluation;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What matters for each of some metrics. */
public record SensitivityReport(
        Subject subject, List<Dimension> dimensions, List<Measure> measures, SobolIndices indices) {
    /** Whether each run has a value for each metric. */
    public boolean passed() {
        return measures.stream().allMatch(measure -> indices.missing(measure) == 0);
    }

    public Findings findings() {
        List<String> sentences = Stream.concat(
                        measures.stream().map(this::answer), subject.failures(indices.runs()).stream())
                .toList();
        Map<String, Object> metrics = Json.object();
        for (Measure measure : measures) {
            metrics.put(
                    measure.name(),
                    Json.object(
                            "missing",
                            indices.missing(measure),
                            "indices",
                            indices.of(measure).stream()
                                    .map(index -> Json.object(
                                            "key",
                                            index.key(),
                                            "total",
                                            asJson(index.total()),
                                            "alone",
                                            asJson(index.alone())))
                                    .toList()));
        }
        return new Findings(
                sentences,
                Json.object(
                        "version",
                        1,
                        "scenario",
                        subject.name(),
                        "runs",
                        indices.runs().size(),
                        "metrics",
                        metrics,
                        "answers",
                        sentences),
                page(sentences),
                indices.runs());
    }

    private String answer(Measure measure) {
        List<SobolIndices.Index> ranked = indices.of(measure);
        long missing = indices.missing(measure);
        String gaps = missing == 0
                ? ""
                : " NOT COMPLETE: no finite value in " + Numbers.count(missing, "run")
                        + ", which may bias this. experiment.missing can say what such runs count as.";
        if (ranked.isEmpty()) {
            return measure.name() + (missing == 0 ? " does not vary." : " cannot be explained.") + gaps;
        }
        return "Of the variance of " + ReportPage.labelOf(measure.metric()) + ", "
                + ranked.stream()
                        .map(index -> nameOf(index) + " has a part in " + percent(index.total()))
                        .collect(Collectors.joining(", "))
                + "." + gaps;
    }

    private String page(List<String> sentences) {
        ReportPage page = subject.page(
                "What matters most, of the seed and "
                        + dimensions.stream().map(Dimension::toString).collect(Collectors.joining(", and ")) + "?",
                sentences);
        page.add(
                "<p class=\"small\">A key's part includes what it does together with others, so the parts can add up to more than 100%%. Brackets and bars are 95%% intervals. Small dots are runs: click one to see it.</p>");
        Map<Evaluation, Integer> runs = subject.list(indices.sample(), page);
        for (Measure measure : measures) {
            List<SobolIndices.Index> ranked = indices.of(measure);
            if (ranked.isEmpty()) continue;
            page.heading(measure.metric());
            ChartData parts = new ChartData(
                    "Each one's part in the variance",
                    new ChartData.Axis("share", List.of(), 0, 1),
                    ChartData.Axis.named(
                            "", ranked.stream().map(SensitivityReport::nameOf).toList()));
            for (int rank = 0; rank < ranked.size(); rank++) {
                parts.mean(rank, ranked.get(rank).total().spread(), 0, "");
            }
            page.plot(parts);
            page.table(
                    List.of("key", "in all", "alone"),
                    ranked.stream()
                            .map(index -> List.of(nameOf(index), percent(index.total()), percent(index.alone()))));
            dimensions.forEach(dimension -> page.plot(Subject.scatter(dimension, measure, runs)));
        }
        return page.html();
    }

    private static String nameOf(SobolIndices.Index index) {
        return index.key().equals(SobolIndices.SEED) ? "the seed" : index.key();
    }

    private static String percent(Sample share) {
        return String.format(
                Locale.ROOT, "%.1f%% [%.1f, %.1f]", 100 * share.mean(), 100 * share.low(), 100 * share.high());
    }

    private static Map<String, Object> asJson(Sample share) {
        return Json.object("share", share.mean(), "low", share.low(), "high", share.high());
    }
}
