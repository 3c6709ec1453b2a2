package dev.tactus.perf.internal.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A suite's results as a Markdown table, with how and where they were taken. */
public final class ResultTable {
    private ResultTable() {}

    public static String of(String suite, List<Result> results, boolean quick) {
        StringBuilder text = new StringBuilder("| Case | Peer | Tactus | Peer's | Speedup |\n|---|---|---|---|---|\n");
        for (Result each : results) {
            text.append("| `" + each.name() + "` | `" + each.peer() + "` | " + amount(each.ours(), each.unit()) + " | "
                    + amount(each.theirs(), each.unit()) + " | "
                    + (each.speedup() > 0 ? rounded(each.speedup()) + "×" : "") + " |\n");
        }
        return text + "\nFrom `tactus bench " + suite + (quick ? " --quick" : "") + "` on " + machine() + ".\n";
    }

    /** The page with a suite's table between its two marks. It is empty if the page lacks those. */
    public static Optional<String> into(String page, String suite, String table) {
        String start = markOf(suite);
        int from = page.indexOf(start);
        int to = page.indexOf("<!-- /bench -->", Math.max(0, from));
        return from < 0 || to < 0
                ? Optional.empty()
                : Optional.of(page.substring(0, from) + start + "\n" + table + page.substring(to));
    }

    public static String markOf(String suite) {
        return "<!-- bench " + suite + " -->";
    }

    public static String amount(double value, String unit) {
        if (!unit.equals("ns") || value < 1e3) return rounded(value) + " " + unit;
        return value < 1e6 ? rounded(value / 1e3) + " µs" : rounded(value / 1e6) + " ms";
    }

    private static String rounded(double value) {
        return new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
    }

    private static String machine() {
        return Runtime.getRuntime().availableProcessors() + " cores (" + processor() + "), "
                + System.getProperty("os.name") + ", " + System.getProperty("java.vm.name") + " "
                + System.getProperty("java.version");
    }

    private static String processor() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.replaceFirst(".*?:\\s*", ""))
                    .findFirst()
                    .orElse(System.getProperty("os.arch"));
        } catch (IOException notLinux) {
            return System.getProperty("os.arch");
        }
    }
}
