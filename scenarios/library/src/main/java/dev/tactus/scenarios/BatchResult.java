package dev.tactus.scenarios;

import dev.tactus.scenarios.experiments.JUnitXml;
import dev.tactus.scenarios.experiments.Summary;
import dev.tactus.scenarios.experiments.SummaryText;
import dev.tactus.scenarios.experiments.Verdict;
import java.util.List;

/**
 * How a batch went. The rows and statistics are in its folder.
 *
 * @param runs how many rows it has
 * @param failedRuns those that threw, broke an invariant, passed their tick limit or hung
 * @param unmetExpectations the names of the expectations that are not met
 * @param text the answers, for reading
 * @param junitXml the runs and expectations as a test report for CI
 */
public record BatchResult(int runs, int failedRuns, List<String> unmetExpectations, String text, String junitXml) {
    static BatchResult of(Summary plain, List<Verdict> more) {
        Summary summary = plain.with(more);
        List<String> unmet = summary.verdicts().stream()
                .filter(verdict -> !verdict.met())
                .map(Verdict::name)
                .toList();
        return new BatchResult(
                summary.runs(), summary.failedRuns(), unmet, SummaryText.of(summary), JUnitXml.of(summary));
    }

    public boolean passed() {
        return failedRuns == 0 && unmetExpectations.isEmpty();
    }
}
