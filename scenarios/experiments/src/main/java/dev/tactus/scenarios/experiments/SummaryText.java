package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.experiments.report.ReportPage;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.Locale;

/** A batch's answers for a terminal. */
public final class SummaryText {
    private static final int MOST_FAILURES_LISTED = 5;

    private final Summary summary;
    private final Plan plan;
    private final int nameWidth;
    private final StringBuilder text = new StringBuilder();

    private SummaryText(Summary summary) {
        this.summary = summary;
        plan = summary.plan;
        nameWidth = 1
                + plan.metrics().stream()
                        .mapToInt(each -> ReportPage.labelOf(each).length())
                        .max()
                        .orElse(0);
    }

    public static String of(Summary summary) {
        SummaryText report = new SummaryText(summary);
        report.addHead();
        summary.plan.armNumbers().forEach(report::addArm);
        if (summary.plan.arms().size() > 1) Comparison.answers(summary).forEach(report::line);
        report.addPareto();
        report.addVerdicts();
        return report.text.toString();
    }

    private void addHead() {
        line(Numbers.count(summary.runs(), "run") + ", " + summary.failedRuns()
                + " failed. Means, with 95% intervals:");
    }

    private void addArm(int arm) {
        line(summary.title(arm));
        String baseline = plan.arms().get(plan.arms().get(arm).baseline()).name();
        for (MetricSummary metric : summary.metrics()) {
            String against = metric.comparison(arm)
                    .map(comparison -> "  against " + baseline + ": " + comparison.brief())
                    .orElse("");
            row(ReportPage.labelOf(metric.metric), metric.estimate(arm).brief(), against);
            metric.timeUntil(arm).filter(TimeUntil::isCensored).ifPresent(time -> row("", time.brief(), ""));
        }
    }

    private void addPareto() {
        if (!summary.multiplicity().isEmpty()) line(summary.multiplicity());
        summary.paretoFront().forEach(arm -> line("On the Pareto front: " + summary.title(arm)));
        plan.armNumbers()
                .forEach(arm -> summary.gapOf(arm)
                        .ifPresent(
                                gap -> line("No candidate for the front: " + summary.title(arm) + ", since " + gap)));
    }

    private void addVerdicts() {
        for (Verdict each : summary.verdicts()) {
            line((each.met() ? "Met: " : "NOT MET: ") + each.name() + ": " + each.detail());
        }
        summary.failures()
                .limit(MOST_FAILURES_LISTED)
                .forEach(row -> line("Failed (" + row.status() + "): " + row.cause() + "\n  " + summary.replay(row)));
    }

    private void row(String name, String value, String against) {
        line(String.format(Locale.ROOT, "  %-" + nameWidth + "s %-34s%s", name, value, against));
    }

    private void line(String words) {
        text.append(words.stripTrailing()).append('\n');
    }
}
