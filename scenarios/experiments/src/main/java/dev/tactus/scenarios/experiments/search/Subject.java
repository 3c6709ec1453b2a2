package dev.tactus.scenarios.experiments.search;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.experiments.report.ChartData;
import dev.tactus.scenarios.experiments.report.ReportPage;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.trials.Evaluation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The scenario of a study, as its report needs it.
 *
 * @param command gives what runs a setting, short of its seed
 */
public record Subject(
        String name, String description, List<Metric> metrics, Function<Map<String, String>, String> command) {
    /** Opens with the scenario, the question and the answer. */
    ReportPage page(String question, List<String> answers) {
        ReportPage page = new ReportPage(name, metrics);
        page.add("<p>%s</p><p><b>%s</b></p>", description, question);
        page.answers(answers);
        return page;
    }

    /** Lets readers pick as many of the runs as a page has room for, and gives each its number there. */
    Map<Evaluation, Integer> list(List<Evaluation> runs, ReportPage page) {
        Map<Evaluation, Integer> numbers = new LinkedHashMap<>();
        for (int i = 0; i < runs.size(); i += 1 + runs.size() / ReportPage.MOST_RUNS) {
            numbers.computeIfAbsent(
                    runs.get(i),
                    run -> page.run(
                            inWords(run.trial().values()),
                            command.apply(run.trial().values()),
                            run.trial().seed(),
                            run.cause().isEmpty() ? run.status() : run.status() + ": " + run.cause(),
                            List.copyOf(run.metrics().values())));
        }
        return numbers;
    }

    /** The sentence on runs that did not end well, if there are any. */
    Optional<String> failures(List<Evaluation> runs) {
        List<Evaluation> failed = runs.stream().filter(run -> !run.isOk()).toList();
        return failed.stream()
                .findFirst()
                .map(first -> failed.size() + " of " + Numbers.count(runs.size(), "run") + " failed. The first ("
                        + first.status() + ": " + first.cause() + ") is: "
                        + command.apply(first.trial().values()) + " --seed "
                        + first.trial().seed());
    }

    static ChartData scatter(Dimension dimension, Measure measure, Map<Evaluation, Integer> runs) {
        ChartData plot =
                new ChartData("Each run, by " + dimension.key(), dimension.axis(), ChartData.Axis.of(measure.metric()));
        runs.forEach((run, number) -> plot.dot(dimension.onAxis(run.trial()), measure.in(run), number));
        return plot;
    }

    static String inWords(Map<String, String> setting) {
        return setting.entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
    }
}
