package dev.tactus.scenarios.experiments.search;

import dev.tactus.scenarios.experiments.report.ChartData;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.trials.Trial;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A key that a study varies, as a line from 0 to 1 that is cut into equal parts, one for each value.
 *
 * @param choices its values, or nothing for the numbers from {@code low} on, {@code step} apart
 * @param stepped whether the step was asked for. Otherwise it only keeps the numbers short, and skips no whole one
 */
public record Dimension(
        String key, List<String> choices, BigDecimal low, BigDecimal step, long count, boolean stepped) {
    private static final Pattern RANGE =
            Pattern.compile("(%1$s)\\s*\\.\\.\\s*(%1$s)(?::(%1$s))?".formatted(Numbers.DECIMAL));
    private static final int DIGITS = 4;
    private static final BigDecimal MOST_VALUES = BigDecimal.TEN.pow(15);

    /** Of {@code LOW..HIGH}, {@code LOW..HIGH:STEP} or {@code A,B,C}. */
    public static Dimension parse(String key, String text) {
        Place flag = Place.of("--vary " + key + "=" + text);
        Matcher range = RANGE.matcher(text.strip());
        if (!range.matches()) {
            List<String> choices =
                    Stream.of(text.split(",", -1)).map(String::strip).distinct().toList();
            if (choices.size() < 2 || choices.contains("")) {
                throw new BadInputException(
                        flag, "expected LOW..HIGH, LOW..HIGH:STEP, or two or more choices such as a,b");
            }
            return new Dimension(key, choices, BigDecimal.ZERO, BigDecimal.ONE, choices.size(), true);
        }
        BigDecimal low = new BigDecimal(range.group(1));
        BigDecimal width = new BigDecimal(range.group(2)).subtract(low);
        BigDecimal step = range.group(3) == null
                ? BigDecimal.ONE.scaleByPowerOfTen(Math.min(0, width.precision() - width.scale() - DIGITS))
                : new BigDecimal(range.group(3));
        if (step.signum() <= 0 || width.compareTo(step) < 0 || width.compareTo(step.multiply(MOST_VALUES)) > 0) {
            throw new BadInputException(flag, "expected the lower end first, and a step that fits between the two");
        }
        return new Dimension(
                key, List.of(), low, step, width.divideToIntegralValue(step).longValue() + 1, range.group(3) != null);
    }

    public String value(long index) {
        return choices.isEmpty()
                ? low.add(step.multiply(BigDecimal.valueOf(index)))
                        .stripTrailingZeros()
                        .toPlainString()
                : choices.get((int) index);
    }

    long indexAt(double place) {
        return Math.max(0, Math.min(count - 1, (long) (place * count)));
    }

    double placeOf(long index) {
        return (index + 0.5) / count;
    }

    /** The values at a point that has a place for each dimension. */
    static Map<String, String> settingAt(List<Dimension> dimensions, double[] point) {
        Map<String, String> values = new LinkedHashMap<>();
        for (int i = 0; i < dimensions.size(); i++) {
            values.put(
                    dimensions.get(i).key,
                    dimensions.get(i).value(dimensions.get(i).indexAt(point[i])));
        }
        return values;
    }

    /** Its values as numbers for JSON, where they are such. */
    static Object asJson(String value) {
        return value.matches(Numbers.DECIMAL)
                ? (Object) Double.valueOf(value)
                : value.matches("true|false") ? (Object) Boolean.valueOf(value) : value;
    }

    ChartData.Axis axis() {
        return ChartData.Axis.named(key, choices);
    }

    double onAxis(Trial trial) {
        String value = Objects.requireNonNull(trial.values().get(key));
        return choices.isEmpty() ? Double.parseDouble(value) : choices.indexOf(value);
    }

    @Override
    public String toString() {
        return key
                + (choices.isEmpty()
                        ? " from " + value(0) + " to " + value(count - 1)
                        : " among " + String.join(", ", choices));
    }
}
