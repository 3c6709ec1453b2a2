package dev.tactus.scenarios.definition;

import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.BadInputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a scenario's {@code experiment} says. Names of arms and metrics are checked when a batch is planned.
 *
 * @param sweep for each key, its values
 * @param substitutes for some metrics, what a missing run counts as
 * @param pareto for some metrics, {@code min} or {@code max}, or nothing for the direction that the metric declares
 */
public record Experiment(
        int seeds,
        Map<String, List<ValueOverride>> arms,
        List<List<ValueOverride>> sweep,
        Optional<Node.Scalar> baseline,
        Map<Node.Scalar, Double> substitutes,
        Map<Node.Scalar, Optional<String>> pareto,
        List<Expected> expectations) {
    public static final int DEFAULT_SEEDS = 10;
    public static final int MAX_ARMS = 1000;
    public static final int MAX_RUNS = 1_000_000;

    /** The statistic that is the share of runs with a value. */
    public static final String HAPPENED = "happened";

    /** What an expectation can be about. */
    public static final List<String> STATISTICS =
            List.of("mean", "sd", "min", "p5", "p50", "p95", "max", "low", "high", HAPPENED);

    static final List<String> KEYS = List.of("seeds", "arms", "sweep", "baseline", "missing", "pareto", "expect");
    static final List<String> EXPECT_KEYS = List.of("metric", "of", "arm", "difference", "min", "max");

    /** The plain word, or YAML's. */
    public static final Pattern INFINITY = Pattern.compile("[-+]?([Ii]nfinity|\\.(inf|Inf|INF))");

    private static final Pattern RANGE = Pattern.compile(
            "(-?\\d{1,18}(?:\\.\\d{1,18})?)\\.\\.(-?\\d{1,18}(?:\\.\\d{1,18})?)(?::(\\d{1,18}(?:\\.\\d{1,18})?))?");

    /** An expectation as it was written. Without an arm, it holds for each. */
    public record Expected(
            String name,
            Node.Scalar metric,
            String statistic,
            Optional<Node.Scalar> arm,
            boolean difference,
            double min,
            double max) {}

    public static Experiment bind(Node.Mapping scenario, Checker check) {
        Node.Mapping spec = check.mapping(
                scenario.get("experiment").orElse(Node.Mapping.empty(scenario.place())), "experiment", KEYS);
        Map<String, List<ValueOverride>> arms = new LinkedHashMap<>();
        for (Node.Entry arm : check.entries(spec, "arms")) {
            Collection<Node.Entry> changes =
                    check.mapping(arm.value(), "an arm").entries().values();
            arms.put(
                    arm.key(),
                    changes.stream()
                            .flatMap(change -> check.scalar(change.value(), change.key()).stream()
                                    .map(value -> new ValueOverride(change.key(), value, false)))
                            .toList());
        }
        return new Experiment(
                spec.get("seeds")
                        .flatMap(node -> check.whole(node, "seeds", 1, MAX_RUNS))
                        .map(Long::intValue)
                        .orElse(DEFAULT_SEEDS),
                arms,
                check.entries(spec, "sweep").stream()
                        .map(axis -> axis(axis, check))
                        .toList(),
                spec.get("baseline").flatMap(node -> check.scalar(node, "baseline")),
                substitutes(spec, check),
                pareto(spec, check),
                check.entries(spec, "expect").stream()
                        .flatMap(entry -> expected(entry, check).stream())
                        .toList());
    }

    /** The value itself, or each value of a range {@code FROM..TO} or {@code FROM..TO:STEP}, both ends included. */
    public static List<ValueOverride> expand(ValueOverride change) {
        Node.Scalar value = change.value();
        Matcher range = RANGE.matcher(value.text());
        if (!range.matches()) {
            return List.of(change);
        }
        BigDecimal to = new BigDecimal(range.group(2));
        BigDecimal step = new BigDecimal(Objects.requireNonNullElse(range.group(3), "1"));
        List<ValueOverride> values = Stream.iterate(
                        new BigDecimal(range.group(1)), at -> at.compareTo(to) <= 0, step::add)
                .limit(MAX_ARMS + 1)
                .map(at -> new ValueOverride(
                        change.key(),
                        new Node.Scalar(value.place(), at.stripTrailingZeros().toPlainString(), true, value.folder()),
                        false))
                .toList();
        if (!values.isEmpty() && values.size() <= MAX_ARMS) {
            return values;
        }
        throw new BadInputException(
                value.place(),
                "a range has 1 to " + MAX_ARMS + " values; write it as LOW..HIGH:STEP, with a large enough step");
    }

    private static Map<Node.Scalar, Double> substitutes(Node.Mapping spec, Checker check) {
        Map<Node.Scalar, Double> values = new LinkedHashMap<>();
        for (Node.Entry metric : check.entries(spec, "missing")) {
            String text = metric.value() instanceof Node.Scalar scalar ? scalar.text() : "";
            Optional<Double> value = INFINITY.matcher(text).matches()
                    ? Optional.of(text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY)
                    : check.number(metric.value(), metric.key());
            value.ifPresent(number -> values.put(nameOf(metric), number));
        }
        return values;
    }

    private static Map<Node.Scalar, Optional<String>> pareto(Node.Mapping spec, Checker check) {
        Map<Node.Scalar, Optional<String>> goals = new LinkedHashMap<>();
        if (spec.get("pareto").orElse(spec) instanceof Node.Sequence names) {
            names.items()
                    .forEach(item -> check.scalar(item, "pareto").ifPresent(name -> goals.put(name, Optional.empty())));
            return goals;
        }
        for (Node.Entry goal : check.entries(spec, "pareto")) {
            goals.put(nameOf(goal), check.choice(goal.value(), "direction", List.of("min", "max")));
        }
        return goals;
    }

    private static Node.Scalar nameOf(Node.Entry entry) {
        return new Node.Scalar(entry.place(), entry.key(), false, Path.of(""));
    }

    private static List<ValueOverride> axis(Node.Entry axis, Checker check) {
        List<Node> items = axis.value() instanceof Node.Sequence list ? list.items() : List.of(axis.value());
        if (items.isEmpty()) {
            check.mistakes.add(axis.place(), "a sweep needs at least one value");
        }
        return items.stream()
                .flatMap(item -> check.scalar(item, axis.key()).stream())
                .flatMap(value ->
                        check
                                .mistakes
                                .attempt(() -> expand(new ValueOverride(axis.key(), value, false)))
                                .orElse(List.of())
                                .stream())
                .limit(MAX_ARMS + 1)
                .toList();
    }

    private static Optional<Expected> expected(Node.Entry entry, Checker check) {
        Node.Mapping spec = check.mapping(entry.value(), "an expectation", EXPECT_KEYS);
        if (spec.get("min").isEmpty() && spec.get("max").isEmpty()) {
            check.mistakes.add(entry.place(), "an expectation needs a min or a max; add one");
        }
        String statistic = spec.get("of")
                .flatMap(node -> check.choice(node, "statistic", STATISTICS))
                .orElse("mean");
        Optional<Node.Scalar> arm = spec.get("arm").flatMap(node -> check.scalar(node, "arm"));
        boolean difference = spec.get("difference")
                .flatMap(node -> check.value(node, Primitives.TRUTH, "difference"))
                .orElse(false)
                .equals(true);
        double min = spec.get("min").flatMap(node -> check.number(node, "min")).orElse(Double.NEGATIVE_INFINITY);
        double max = spec.get("max").flatMap(node -> check.number(node, "max")).orElse(Double.POSITIVE_INFINITY);
        if (min > max) {
            check.mistakes.add(
                    entry.place(), "this expectation's min is above its max, so it can never be met; swap them");
        }
        return check.required(spec, "metric", "an expectation")
                .flatMap(node -> check.scalar(node, "metric"))
                .map(metric -> new Expected(entry.key(), metric, statistic, arm, difference, min, max));
    }
}
