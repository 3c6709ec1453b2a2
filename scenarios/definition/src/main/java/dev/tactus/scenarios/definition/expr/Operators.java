package dev.tactus.scenarios.definition.expr;

import dev.tactus.ecs.data.Constant;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.systems.math.PlainFunctions;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Signs and plain functions. Each is exact, so the same on every JVM. A misuse throws with its cause. */
final class Operators {
    static final List<String> FUNCTIONS =
            Stream.concat(PlainFunctions.names(), Stream.of("if")).toList();

    private Operators() {}

    static Term binary(String sign, Term left, Term right, Vocabulary vocabulary) {
        return switch (sign) {
            case "and", "or" -> logical(sign, left.asCondition(), right.asCondition(), left, right);
            case "+", "-", "%" -> arithmetic(sign, left, right);
            case "*" -> arithmetic(sign, left, right).keepingTimeOf(left, right).keepingTimeOf(right, left);
            case "/" -> arithmetic(sign, left, right).keepingTimeOf(left, right);
            default ->
                Term.of(
                        Term.Type.CONDITION,
                        comparison(
                                sign, operand(sign, left, right, vocabulary), operand(sign, right, left, vocabulary)),
                        left,
                        right);
        };
    }

    static Term not(Term term) {
        Expression condition = term.asCondition();
        return Term.of(Term.Type.CONDITION, context -> 1 - context.withoutBlame(condition), term);
    }

    static Term negate(Term term) {
        Expression number = term.asNumber();
        if (term.literal() != null) {
            return Term.number(-Double.parseDouble(term.literal()));
        }
        return Term.of(Term.Type.NUMBER, context -> -number.in(context), term).asPreciseAs(term);
    }

    static Term call(String name, List<Term> arguments) {
        int count = name.equals("if") ? 3 : PlainFunctions.OF_TWO.containsKey(name) ? 2 : 1;
        requireCount(name, arguments, count, count);
        Expression a = name.equals("if")
                ? arguments.get(0).asCondition()
                : arguments.get(0).asNumber();
        Expression b = arguments.get(Math.min(1, count - 1)).asNumber();
        Expression c = arguments.get(count - 1).asNumber();
        DoubleUnaryOperator ofOne = PlainFunctions.OF_ONE.get(name);
        DoubleBinaryOperator ofTwo = PlainFunctions.OF_TWO.get(name);
        Expression value = ofOne != null
                ? context -> ofOne.applyAsDouble(a.in(context))
                : ofTwo != null
                        ? context -> ofTwo.applyAsDouble(a.in(context), b.in(context))
                        : context -> context.withoutBlame(a) != 0 ? b.in(context) : c.in(context);
        boolean isCondition =
                name.equals("if") && arguments.stream().allMatch(each -> each.type() == Term.Type.CONDITION);
        Term result =
                Term.of(isCondition ? Term.Type.CONDITION : Term.Type.NUMBER, value, arguments.toArray(Term[]::new));
        return name.equals("abs") ? result.asPreciseAs(arguments.get(0)) : result;
    }

    static void requireCount(String function, List<Term> arguments, int least, int most) {
        if (arguments.size() >= least && arguments.size() <= most) {
            return;
        }
        throw new IllegalArgumentException(function + " takes " + (least == most ? "" : least + " or ")
                + Numbers.count(most, "value") + ", not " + arguments.size());
    }

    private static Term logical(String sign, Expression a, Expression b, Term... parts) {
        Expression and = context -> a.in(context) != 0 ? b.in(context) : 0;
        Expression or = context -> context.either(a, b);
        return Term.of(Term.Type.CONDITION, sign.equals("and") ? and : or, parts);
    }

    private static Term arithmetic(String sign, Term left, Term right) {
        return Term.of(Term.Type.NUMBER, arithmetic(sign, left.asNumber(), right.asNumber()), left, right);
    }

    private static Expression arithmetic(String sign, Expression a, Expression b) {
        return switch (sign) {
            case "+" -> context -> a.in(context) + b.in(context);
            case "-" -> context -> a.in(context) - b.in(context);
            case "*" -> context -> a.in(context) * b.in(context);
            case "/" -> context -> a.in(context) / b.in(context);
            default -> context -> a.in(context) % b.in(context);
        };
    }

    private static Expression comparison(String sign, Expression a, Expression b) {
        return switch (sign) {
            case "==" -> context -> a.in(context) == b.in(context) ? 1 : 0;
            case "!=" -> context -> a.in(context) != b.in(context) ? 1 : 0;
            case "<" -> context -> a.in(context) < b.in(context) ? 1 : 0;
            case "<=" -> context -> a.in(context) <= b.in(context) ? 1 : 0;
            case ">" -> context -> a.in(context) > b.in(context) ? 1 : 0;
            default -> context -> a.in(context) >= b.in(context) ? 1 : 0;
        };
    }

    /** One side of a comparison. A literal takes the form that the other side is stored in. */
    private static Expression operand(String sign, Term own, Term other, Vocabulary vocabulary) {
        if (sign.equals("==") || sign.equals("!=")) {
            if (own.type() == Term.Type.NAME && other.type() == Term.Type.STRING) {
                return own.field() == null
                        ? vocabulary.prefabAs(Objects.requireNonNull(other.literal()), own.value())
                        : own.value();
            }
            if (own.type() == Term.Type.STRING) {
                vocabulary.requireChoice(own, other);
                return Term.number(idOf(Objects.requireNonNull(own.literal()), other, vocabulary))
                        .value();
            }
        }
        Field<?> field = other.field();
        boolean againstFloat = own.literal() != null
                && own.type() == Term.Type.NUMBER
                && field != null
                && field.kind() == FieldKind.FLOAT;
        return againstFloat
                ? Term.number((float) Double.parseDouble(own.literal())).value()
                : own.asNumber();
    }

    private static int idOf(String name, Term other, Vocabulary vocabulary) {
        Field<?> field = other.field();
        if (other.type() == Term.Type.STRING) {
            return Symbol.of(name).id();
        }
        if (other.type() != Term.Type.NAME) {
            throw new IllegalArgumentException("a text cannot be compared with " + other.type().description);
        }
        if (field == null) {
            return vocabulary.prefab(name).id();
        }
        Constant constant = Constant.of(field.parse(name));
        return constant != null
                ? constant.ordinal()
                : vocabulary.symbol(field, name).id();
    }
}
