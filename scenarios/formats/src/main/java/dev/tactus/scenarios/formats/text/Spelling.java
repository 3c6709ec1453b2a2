package dev.tactus.scenarios.formats.text;

import dev.tactus.ecs.data.Constant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;

/** Guesses which known word was meant. */
public final class Spelling {
    private static final int LONGEST_SHOWN = 60;
    private static final int MOST_LISTED = 20;

    private Spelling() {}

    /** How files spell a constant: {@code TIME_UNTIL} is {@code time-until}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A field's value as files have it, which differs only for a constant. */
    public static Object ofValue(Object value) {
        Constant constant = Constant.of(value);
        return constant == null ? value : constant.spelling();
    }

    /** The end of a message: {@code ; did you mean "x"?}, or else the choices. */
    public static String hint(String word, Collection<String> known) {
        if (known.isEmpty()) return "; there are none";
        String nearest = Collections.min(known, Comparator.comparingInt(other -> distance(word, other)));
        if (distance(word, nearest) <= Math.max(1, (Math.min(word.length(), LONGEST_SHOWN) + 1) / 3)) {
            return "; did you mean " + quote(nearest) + "?";
        }
        String listed = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return "; the choices are " + listed + (known.size() > MOST_LISTED ? ", ..." : "");
    }

    /** A user's text for a message: short, on one line, and with what cannot be seen spelled out. */
    public static String quote(String text) {
        StringBuilder shown = new StringBuilder("\"");
        text.codePoints().limit(LONGEST_SHOWN).forEach(c -> {
            boolean unseen = c != ' '
                    && (Character.isISOControl(c)
                            || Character.isSpaceChar(c)
                            || Character.getType(c) == Character.FORMAT);
            shown.append(unseen ? String.format(Locale.ROOT, "\\u%04X", c) : Character.toString(c));
        });
        return shown + (text.codePointCount(0, text.length()) > LONGEST_SHOWN ? "...\"" : "\"");
    }

    /** Edits of one letter and swaps of two, without regard to case. */
    private static int distance(String first, String second) {
        if (first.length() > LONGEST_SHOWN || second.length() > LONGEST_SHOWN) return Integer.MAX_VALUE;
        String a = first.toLowerCase(Locale.ROOT);
        String b = second.toLowerCase(Locale.ROOT);
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) edits[i][j] = i == 0 || j == 0 ? i + j : cheapest(edits, a, i, b, j);
        }
        return edits[a.length()][b.length()];
    }

    private static int cheapest(int[][] edits, String a, int i, String b, int j) {
        int best = Math.min(edits[i - 1][j], edits[i][j - 1]) + 1;
        best = Math.min(best, edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
        boolean swapped = i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1);
        return swapped ? Math.min(best, edits[i - 2][j - 2] + 1) : best;
    }
}
