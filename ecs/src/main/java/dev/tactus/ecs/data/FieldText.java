package dev.tactus.ecs.data;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads field values from text, in the same way for defaults, files and flags, and in every locale. */
final class FieldText {
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(\\d{1,80}(\\.\\d{0,80})?|\\.\\d{1,80})([eE][-+]?\\d{1,4})?");

    /** YAML 1.2 has these two forms of whole numbers too. */
    private static final Pattern OTHER_BASE = Pattern.compile("0x\\p{XDigit}{1,32}|0o[0-7]{1,43}");

    private FieldText() {}

    static Object parse(FieldSpec spec, String text) {
        return switch (spec.kind) {
            case BOOLEAN -> truth(text);
            case BYTE -> (byte) whole(text, Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SHORT -> (short) whole(text, Short.MIN_VALUE, Short.MAX_VALUE);
            case CHAR -> character(text);
            case INT -> (int) whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG, ENTITY -> whole(text, Long.MIN_VALUE, Long.MAX_VALUE);
            case FLOAT -> finite(text, Float.valueOf(decimal(text)));
            case DOUBLE -> finite(text, Double.valueOf(decimal(text)));
            case ENUM -> constant(spec, text);
            case SYMBOL -> Symbol.of(text);
        };
    }

    static Object defaultOf(FieldSpec spec) {
        if (!spec.defaultText.isEmpty()) return parse(spec, spec.defaultText);
        return switch (spec.kind) {
            case BOOLEAN -> false;
            case CHAR -> '\0';
            case ENUM -> spec.valueOf(0);
            case SYMBOL -> Symbol.NONE;
            default -> parse(spec, "0");
        };
    }

    static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static boolean truth(String text) {
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) return Boolean.parseBoolean(text);
        throw expected("true or false", text);
    }

    private static char character(String text) {
        if (text.length() == 1) return text.charAt(0);
        throw expected("one character", text);
    }

    private static long whole(String text, long min, long max) {
        if (!DECIMAL.matcher(inBaseTen(text)).matches()) throw expected("a whole number", text);
        BigDecimal number = new BigDecimal(inBaseTen(text));
        if (number.stripTrailingZeros().scale() > 0) throw expected("a whole number", text);
        if (number.compareTo(BigDecimal.valueOf(min)) < 0 || number.compareTo(BigDecimal.valueOf(max)) > 0) {
            throw expected("a whole number from " + min + " to " + max, text);
        }
        return number.longValue();
    }

    private static String decimal(String text) {
        if (DECIMAL.matcher(inBaseTen(text)).matches()) return inBaseTen(text);
        throw expected(text.contains(",") ? "a number with a decimal point" : "a finite number", text);
    }

    private static String inBaseTen(String text) {
        if (!OTHER_BASE.matcher(text).matches()) return text;
        return new BigInteger(text.substring(2), text.charAt(1) == 'x' ? 16 : 8).toString();
    }

    private static Number finite(String text, Number number) {
        if (Double.isFinite(number.doubleValue())) return number;
        throw expected("a finite number", text);
    }

    private static Object constant(FieldSpec spec, String text) {
        for (boolean formerly : new boolean[] {false, true}) {
            for (Constant constant : spec.constants()) {
                if (constant.isSpelled(text, formerly)) return spec.valueOf(constant.ordinal());
            }
        }
        throw expected(
                "one of " + spec.constants().stream().map(Constant::spelling).collect(Collectors.joining(", ")), text);
    }

    private static IllegalArgumentException expected(String what, String text) {
        String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
        return new IllegalArgumentException("expected " + what + ", found \"" + shown + "\"");
    }
}
