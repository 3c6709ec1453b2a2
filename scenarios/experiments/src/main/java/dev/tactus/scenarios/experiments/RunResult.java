package dev.tactus.scenarios.experiments;

import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** The result of one run. Its metrics are in the plan's order, with NaN for no value. */
public record RunResult(
        int run, String status, String cause, String hash, long ticks, long micros, DoubleList metrics) {
    public static final String OK = "ok";

    /** A run in which no stop condition held in time. */
    static final String TICK_LIMIT = "tick-limit";

    /** A run that was given up. It never enters the journal, so a resume tries it again. */
    static final String HUNG = "hung";

    private static final int MAX_CAUSE = 500;

    /** A run without a result. */
    public static RunResult failed(int run, String status, String cause, long ticks, Plan plan) {
        double[] none = new double[plan.metrics().size()];
        Arrays.fill(none, Double.NaN);
        return new RunResult(
                run,
                status,
                cause.substring(0, Math.min(cause.length(), MAX_CAUSE)),
                "",
                ticks,
                0,
                DoubleList.of(none));
    }

    RunResult took(long nanos) {
        return new RunResult(run, status, cause, hash, ticks, TimeUnit.NANOSECONDS.toMicros(nanos), metrics);
    }

    /** One line of ASCII, which starts with its own checksum. */
    public String toLine() {
        StringJoiner line = new StringJoiner(" ").add(Integer.toString(run)).add(status);
        line.add(URLEncoder.encode(cause, StandardCharsets.UTF_8))
                .add(hash)
                .add(Long.toString(ticks))
                .add(Long.toString(micros));
        metrics.doubleStream().forEach(value -> line.add(Long.toHexString(Double.doubleToLongBits(value))));
        return checksum(line.toString()) + line + "\n";
    }

    /** Nothing for a line that is cut short or damaged. */
    public static Optional<RunResult> fromLine(String line, Plan plan) {
        int start = checksum("").length();
        if (line.length() < start || !line.startsWith(checksum(line.substring(start)))) return Optional.empty();
        String[] words = line.substring(start).split(" ", -1);
        if (words.length != 6 + plan.metrics().size() || Integer.parseInt(words[0]) >= plan.runs()) {
            return Optional.empty();
        }
        double[] metrics = Stream.of(words)
                .skip(6)
                .mapToDouble(bits -> Double.longBitsToDouble(Long.parseUnsignedLong(bits, 16)))
                .toArray();
        String cause = URLDecoder.decode(words[2], StandardCharsets.UTF_8);
        return Optional.of(new RunResult(
                Integer.parseInt(words[0]),
                words[1].intern(),
                cause,
                words[3],
                Long.parseLong(words[4]),
                Long.parseLong(words[5]),
                DoubleList.of(metrics)));
    }

    private static String checksum(String text) {
        CRC32C crc = new CRC32C();
        crc.update(text.getBytes(StandardCharsets.ISO_8859_1));
        return HexFormat.of().toHexDigits((int) crc.getValue()) + " ";
    }
}
