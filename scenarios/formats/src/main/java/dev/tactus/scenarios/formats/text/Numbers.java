package dev.tactus.scenarios.formats.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HexFormat;

/** Numbers as text that is the same in every locale and on every JDK, whose own shortest digits changed in 19. */
public final class Numbers {
    /** A pattern for a number in decimal digits, of a length that is safe to work with exactly. */
    public static final String DECIMAL = "[-+]?(?:\\d{1,18}(?:\\.\\d{1,18})?|\\.\\d{1,18})(?:[eE][-+]?\\d{1,2})?";

    private Numbers() {}

    /** The shortest digits that read back as this value. A whole number has no fraction. */
    public static String exact(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 1e15) return Long.toString((long) value);
        return NumberOutput.toString(value, true);
    }

    public static String exact(float value) {
        return NumberOutput.toString(value, true);
    }

    /** For reading by eye: whole numbers in full, and others to four significant digits. */
    public static String brief(double value) {
        if (!Double.isFinite(value)) return Double.toString(value);
        if (Math.abs(value) >= 1000) return exact(Math.rint(value));
        return new BigDecimal(value)
                .round(new MathContext(4))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** As in "1 entity" and "2 entities". */
    public static String count(long count, String noun) {
        if (count == 1) return "1 " + noun;
        return count + " " + (noun.endsWith("y") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s");
    }

    /** As in "300 ticks (10 s)". */
    public static String ticks(long ticks, int ticksPerSecond) {
        return count(ticks, "tick") + " (" + brief((double) ticks / ticksPerSecond) + " s)";
    }

    public static String hash(long hash) {
        return HexFormat.of().toHexDigits(hash);
    }
}
