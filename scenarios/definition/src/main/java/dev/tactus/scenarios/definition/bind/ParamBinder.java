package dev.tactus.scenarios.definition.bind;

import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A scenario's {@code params}: their checked values, and the places that name them as {@code $name}. */
final class ParamBinder {
    static final List<String> KEYS = List.of("type", "default", "min", "max", "choices", "description");
    static final List<String> TYPES = List.of("int", "number", "bool", "text", "path");
    static final String NAME = "[A-Za-z_]\\w*";

    private static final Pattern REFERENCE = Pattern.compile("\\$(?:(" + NAME + ")|\\{(" + NAME + ")})");

    private final Checker check;
    private final Map<String, Node> values = new LinkedHashMap<>();
    private final Map<String, List<String>> choices = new LinkedHashMap<>();

    /** {@code given} holds the values from flags, which take the place of defaults. */
    ParamBinder(Node.Mapping scenario, Map<String, Node.Scalar> given, Checker check) {
        this.check = check;
        for (Node.Entry param : check.entries(scenario, "params")) {
            if (!param.key().matches(NAME)) {
                check.mistakes.add(param.place(), "a param's name has only letters, digits and _");
            }
            values.put(
                    param.key(),
                    value(param, Optional.ofNullable(given.get(param.key()))).orElse(new Node.Broken(param.place())));
        }
    }

    Map<String, Node> values() {
        return values;
    }

    /** As a file would give them. */
    Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        values.forEach((name, value) -> texts.put(name, value instanceof Node.Scalar scalar ? scalar.text() : ""));
        return Collections.unmodifiableMap(texts);
    }

    /** Of the params that have some. */
    Map<String, List<String>> choices() {
        return choices;
    }

    /** The tree with each reference replaced. The value keeps its own place, since that is where to mend it. */
    Node substitute(Node node) {
        if (node instanceof Node.Sequence list) {
            return new Node.Sequence(
                    list.place(), list.items().stream().map(this::substitute).toList());
        }
        if (node instanceof Node.Scalar scalar) return resolve(scalar);
        if (!(node instanceof Node.Mapping mapping)) return node;
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        mapping.entries()
                .forEach((key, entry) ->
                        entries.put(key, new Node.Entry(key, entry.place(), substitute(entry.value()))));
        return new Node.Mapping(mapping.place(), entries);
    }

    private Node resolve(Node.Scalar scalar) {
        if (scalar.text().startsWith("$$")) {
            return new Node.Scalar(scalar.place(), scalar.text().substring(1), false, scalar.folder());
        }
        Matcher reference = REFERENCE.matcher(scalar.text());
        if (!reference.matches()) return scalar;
        String name = Objects.requireNonNullElseGet(reference.group(1), () -> reference.group(2));
        Node value = values.get(name);
        if (value != null) return value;
        check.unknown("param", name, scalar.place(), "", values.keySet());
        return new Node.Broken(scalar.place());
    }

    private Optional<Node> value(Node.Entry param, Optional<Node.Scalar> given) {
        String what = "param " + Spelling.quote(param.key());
        if (!(param.value() instanceof Node.Mapping)) {
            check.mistakes.add(
                    param.value().place(), what + " needs a type and a default, as in {type: int, default: 10}");
            return Optional.empty();
        }
        Node.Mapping spec = check.mapping(param.value(), what, KEYS);
        spec.get("description").ifPresent(node -> check.text(node, "description"));
        Optional<String> type = check.required(spec, "type", what).flatMap(node -> check.choice(node, "type", TYPES));
        Optional<Node.Scalar> fallback =
                check.required(spec, "default", what).flatMap(node -> check.scalar(node, what));
        if (type.isEmpty()) return Optional.empty();
        spec.get("choices").ifPresent(node -> choices.put(param.key(), choicesIn(node)));
        Optional<Node> checkedFallback = fallback.flatMap(scalar -> checked(scalar, type.get(), spec, what));
        return given.isPresent() ? checked(given.get(), type.get(), spec, what) : checkedFallback;
    }

    private Optional<Node> checked(Node.Scalar value, String type, Node.Mapping spec, String what) {
        Optional<Object> parsed = switch (type) {
            case "int" -> check.value(value, Primitives.WHOLE, what);
            case "number" -> check.value(value, Primitives.NUMBER, what);
            case "bool" -> check.value(value, Primitives.TRUTH, what);
            default -> Optional.of(value.text());
        };
        if (parsed.isEmpty()) return Optional.empty();
        boolean inRange = withinBound(value, parsed.get(), spec, "min", what)
                && withinBound(value, parsed.get(), spec, "max", what);
        if (!inRange || !amongChoices(value, spec, what)) return Optional.empty();
        return Optional.of(
                new Node.Scalar(value.place(), value.text(), !(parsed.get() instanceof String), value.folder()));
    }

    private boolean withinBound(Node.Scalar value, Object parsed, Node.Mapping spec, String key, String what) {
        Optional<Node> node = spec.get(key);
        if (node.isEmpty()) return true;
        if (!(parsed instanceof Number number)) {
            check.mistakes.add(node.get().place(), what + " is no number, so it has no " + key + "; remove this");
            return true;
        }
        boolean lower = key.equals("min");
        double bound = check.number(node.get(), key).orElse(number.doubleValue());
        if (lower ? number.doubleValue() >= bound : number.doubleValue() <= bound) return true;
        check.mistakes.add(
                value.place(),
                what + ": expected at " + (lower ? "least " : "most ") + Numbers.exact(bound) + ", found "
                        + value.text());
        return false;
    }

    private boolean amongChoices(Node.Scalar value, Node.Mapping spec, String what) {
        Optional<Node> node = spec.get("choices");
        if (node.isEmpty()) return true;
        List<String> allowed = choicesIn(node.get());
        if (!allowed.contains(value.text())) {
            check.unknown("value", value.text(), value.place(), " for " + what, allowed);
        }
        return allowed.contains(value.text());
    }

    private List<String> choicesIn(Node list) {
        return check.list(list, "choices").stream()
                .flatMap(choice -> check.text(choice, "choices").stream())
                .toList();
    }
}
