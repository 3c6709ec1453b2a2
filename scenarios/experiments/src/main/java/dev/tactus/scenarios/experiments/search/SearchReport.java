package dev.tactus.scenarios.experiments.search;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.experiments.Findings;
import dev.tactus.scenarios.experiments.Sample;
import dev.tactus.scenarios.experiments.report.ChartData;
import dev.tactus.scenarios.experiments.report.ReportPage;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.trials.Evaluation;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A search's answer. All its figures are from the winner's fresh seeds. */
public record SearchReport(
        Subject subject, List<Dimension> dimensions, Objective objective, ParameterSearch.Winner winner) {
    public Sample estimate() {
        return objective.measure().over(winner.confirmation());
    }

    /** Whether the winner has all its runs, and their means meet the constraints. */
    public boolean passed() {
        return missing() == 0
                && objective.constraints().stream()
                        .allMatch(each -> each.allows(sampleOf(each).mean()));
    }

    public Findings findings() {
        List<String> sentences = sentences();
        return new Findings(sentences, json(sentences), page(sentences), winner.runs());
    }

    private List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        sentences.add(
                "Best of " + Numbers.count(winner.runs().size(), "run") + ": " + Subject.inWords(winner.setting()));
        sentences.add("On " + winner.confirmation().size() + " fresh seeds, "
                + ReportPage.labelOf(objective.measure().metric()) + " is "
                + estimate().meanWithInterval() + "." + onTarget());
        if (missing() > 0) {
            sentences.add("NOT CONFIRMED: " + missing()
                    + " of those runs failed or have no value. experiment.missing can say what such runs count as.");
        }
        objective
                .constraints()
                .forEach(each -> sentences.add(
                        each + ": " + verdictOn(each) + ", at " + sampleOf(each).meanWithInterval() + "."));
        for (Dimension each : dimensions) {
            if (isAtAnEnd(each) && !meetsTarget()) {
                sentences.add(each.key() + " is at an end of its range, so a wider range may do better.");
            }
        }
        if (Double.isFinite(objective.target()) && !meetsTarget()) sentences.add(adviceOnTarget());
        subject.failures(winner.runs()).ifPresent(sentences::add);
        sentences.add("To run it: " + subject.command().apply(winner.setting()));
        return sentences;
    }

    private String adviceOnTarget() {
        DoubleSummaryStatistics seen = winner.runs().stream()
                .mapToDouble(objective.measure()::in)
                .filter(Double::isFinite)
                .summaryStatistics();
        if (seen.getCount() > 0 && (objective.target() < seen.getMin() || objective.target() > seen.getMax())) {
            return "No run came to the target: they gave " + Numbers.brief(seen.getMin()) + " to "
                    + Numbers.brief(seen.getMax()) + ". Check the target and the ranges.";
        }
        return dimensions.stream().anyMatch(this::isAtAnEnd)
                ? "To come nearer, widen that range or raise the budget."
                : "To come nearer, raise the budget or narrow the ranges. The report shows the metric over each range.";
    }

    private String onTarget() {
        if (Double.isInfinite(objective.target())) return "";

        return " The target, " + Numbers.exact(objective.target()) + ", is " + (meetsTarget() ? "within" : "outside")
                + " that interval.";
    }

    private boolean meetsTarget() {
        return estimate().low() <= objective.target()
                && objective.target() <= estimate().high();
    }

    private boolean isAtAnEnd(Dimension dimension) {
        if (!dimension.choices().isEmpty()) return false;
        double share = (dimension.onAxis(winner.confirmation().get(0).trial())
                        - dimension.low().doubleValue())
                / dimension.step().doubleValue()
                / (dimension.count() - 1.0);
        return share < 0.01 || share > 0.99;
    }

    private String verdictOn(Objective.Constraint constraint) {
        Sample sample = sampleOf(constraint);
        if (!constraint.allows(sample.mean())) return "NOT MET";
        return constraint.allows(sample.low()) && constraint.allows(sample.high()) ? "met" : "met, but not clearly";
    }

    private Sample sampleOf(Objective.Constraint constraint) {
        return constraint.measure().over(winner.confirmation());
    }

    private boolean breaksAConstraint(Evaluation run) {
        return objective.constraints().stream()
                .anyMatch(each -> !each.allows(each.measure().in(run)));
    }

    private long missing() {
        return winner.confirmation().stream().filter(objective::isMissing).count();
    }

    private Sample sampleOf(Metric metric) {
        return metric.name().equals(objective.measure().name())
                ? estimate()
                : new Measure(metric, Double.NaN).over(winner.confirmation());
    }

    private Map<String, Object> json(List<String> sentences) {
        Map<String, Object> best = Json.object();
        winner.setting().forEach((key, value) -> best.put(key, Dimension.asJson(value)));
        Map<String, Object> metrics = Json.object();
        subject.metrics()
                .forEach(metric -> metrics.put(metric.name(), sampleOf(metric).asJson()));
        Map<String, Object> json = Json.object(
                "version",
                1,
                "scenario",
                subject.name(),
                "metric",
                objective.measure().name(),
                "best",
                best);
        json.putAll(Json.object(
                "confirmed",
                estimate().asJson(),
                "firstFreshSeed",
                winner.confirmation().get(0).trial().seed(),
                "passed",
                passed(),
                "runs",
                winner.runs().size()));
        if (Double.isFinite(objective.target())) json.put("onTarget", meetsTarget());
        json.put(
                "constraints",
                objective.constraints().stream()
                        .map(each -> Json.object(
                                "constraint",
                                each.toString(),
                                "met",
                                each.allows(sampleOf(each).mean())))
                        .toList());
        json.putAll(Json.object(
                "metrics",
                metrics,
                "answers",
                sentences,
                "command",
                subject.command().apply(winner.setting())));
        return json;
    }

    private String page(List<String> sentences) {
        ReportPage page = subject.page(
                "Which setting gives " + objective + "? It varies "
                        + dimensions.stream().map(Dimension::toString).collect(Collectors.joining(", and ")) + ".",
                sentences);
        Map<Evaluation, Integer> runs = subject.list(winner.runs(), page);
        page.heading(objective.measure().metric());
        page.add(
                "<p class=\"small\">Small dots are runs: click one to see it. The large dot is the winner's mean, with its 95%% interval.%s</p>",
                objective.constraints().isEmpty() ? "" : " Crosses are runs beyond a constraint.");
        for (Dimension dimension : dimensions) {
            ChartData plot = Subject.scatter(dimension, objective.measure(), runs);
            runs.forEach((run, number) -> {
                if (breaksAConstraint(run)) plot.flag(number);
            });
            plot.mean(
                    dimension.onAxis(winner.confirmation().get(0).trial()),
                    estimate().spread(),
                    1,
                    missing() == 0 ? "" : missing() + " missing");
            page.plot(plot);
        }
        page.add("<h2>The winner on fresh seeds</h2>");
        page.table(
                List.of("metric", "mean [95%]", "runs"),
                subject.metrics().stream()
                        .map(metric -> List.of(
                                ReportPage.labelOf(metric),
                                sampleOf(metric).meanWithInterval(),
                                Integer.toString(sampleOf(metric).n()))));
        return page.html();
    }
}
