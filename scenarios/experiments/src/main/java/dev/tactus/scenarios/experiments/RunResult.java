package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.trials.Evaluation;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * The result of one run.
 *
 * @param metrics in the plan's order, with NaN for no value
 * @param series the same for each tick that was sampled, one tick after another
 * @param trial a digest of what was run, where the run's number does not say that
 */
public record RunResult(
        int run,
        String status,
        String cause,
        String hash,
        long ticks,
        long micros,
        DoubleList metrics,
        DoubleList series,
        String trial) {
    public static final String OK = Evaluation.OK;

    /** A run in which no stop condition held in time. */
    static final String TICK_LIMIT = "tick-limit";

    /** A run that threw. */
    public static final String ERROR = "error";

    /** A run that was given up. It never enters the journal, so a resume tries it again. */
    static final String HUNG = "hung";

    /** What the cause starts with if the scenario was refused. */
    public static final String REFUSED = "refused: ";

    private static final int MAX_CAUSE = 500;

    /** A run without a result. */
    public static RunResult failed(int run, String status, String cause, long ticks, int metrics) {
        double[] none = new double[metrics];
        Arrays.fill(none, Double.NaN);
        return new RunResult(
                run,
                status,
                cause.substring(0, Math.min(cause.length(), MAX_CAUSE)),
                "",
                ticks,
                0,
                DoubleList.of(none),
                DoubleList.of(),
                "");
    }

    RunResult took(long nanos) {
        return new RunResult(
                run, status, cause, hash, ticks, TimeUnit.NANOSECONDS.toMicros(nanos), metrics, series, trial);
    }

    RunResult of(String digest) {
        return new RunResult(run, status, cause, hash, ticks, micros, metrics, series, digest);
    }

    /** One line of ASCII, which starts with its own checksum. */
    public String toLine() {
        StringJoiner line = new StringJoiner(" ").add(Integer.toString(run)).add(status);
        line.add(URLEncoder.encode(cause, StandardCharsets.UTF_8))
                .add(hash)
                .add(Long.toString(ticks))
                .add(Long.toString(micros));
        metrics.doubleStream().forEach(value -> line.add(Long.toHexString(Double.doubleToLongBits(value))));
        if (!series.isEmpty() || !trial.isEmpty()) line.add(trial).add(encode(series));
        return checksum(line.toString()) + line + "\n";
    }

    /** Nothing for a line that is cut short or damaged. */
    public static Optional<RunResult> fromLine(String line, int count) {
        int start = checksum("").length();
        if (line.length() < start || !line.startsWith(checksum(line.substring(start)))) return Optional.empty();
        String[] words = line.substring(start).split(" ", -1);
        boolean hasMore = words.length == 8 + count;
        if (words.length != 6 + count && !hasMore) return Optional.empty();
        double[] metrics = Stream.of(words)
                .skip(6)
                .limit(count)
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
                DoubleList.of(metrics),
                decode(hasMore ? words[7 + count] : ""),
                hasMore ? words[6 + count] : ""));
    }

    private static String encode(DoubleList values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.size() * Double.BYTES);
        values.doubleStream().forEach(value -> bytes.putLong(Double.doubleToLongBits(value)));
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    private static DoubleList decode(String word) {
        DoubleBuffer stored = ByteBuffer.wrap(Base64.getDecoder().decode(word)).asDoubleBuffer();
        double[] values = new double[stored.remaining()];
        stored.get(values);
        return DoubleList.of(values);
    }

    private static String checksum(String text) {
        CRC32C crc = new CRC32C();
        crc.update(text.getBytes(StandardCharsets.ISO_8859_1));
        return HexFormat.of().toHexDigits((int) crc.getValue()) + " ";
    }
}
