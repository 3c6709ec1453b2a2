package dev.tactus.scenarios.internal.batch;

import static dev.tactus.scenarios.internal.text.Markup.fill;

import java.util.ArrayList;
import java.util.List;

/** A batch as a test report for CI: a test for its runs, and one for each expectation. */
public final class JUnitXml {
    private JUnitXml() {}

    public static String of(Summary summary) {
        List<Verdict> tests = new ArrayList<>();
        tests.add(new Verdict(
                "every run ends well",
                summary.failedRuns() == 0,
                summary.failedRuns() + " of " + summary.runs() + " runs failed",
                summary.runs() - summary.failedRuns(),
                summary.runs()));
        tests.addAll(summary.verdicts());
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append(fill(
                "<testsuite name=\"tactus batch\" tests=\"%d\" failures=\"%d\" errors=\"0\">\n",
                tests.size(), tests.stream().filter(test -> !test.met()).count()));
        for (Verdict test : tests) {
            xml.append(fill("  <testcase classname=\"tactus.batch\" name=\"%s\">", test.name()));
            if (!test.met()) xml.append(fill("<failure message=\"%s\"/>", test.detail()));
            else xml.append(fill("<system-out>%s</system-out>", test.detail()));
            xml.append("</testcase>\n");
        }
        return xml.append("</testsuite>\n").toString();
    }
}
