package dev.tactus.scenarios.internal.text;

import java.util.Locale;
import java.util.stream.Stream;

/** Builds HTML and XML in which a user's text stays text. */
public final class Markup {
    private Markup() {}

    /** Fills a template of the product's own. Each value that is no number is escaped. */
    public static String fill(String template, Object... values) {
        Object[] safe = Stream.of(values)
                .map(value -> value instanceof Number ? value : escape(value.toString()))
                .toArray();
        return String.format(Locale.ROOT, template, safe);
    }

    /** XML has no way at all to write most control characters, so they are replaced. */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(c -> {
            boolean illegal = (c < ' ' && c != '\t' && c != '\n' && c != '\r')
                    || (c >= 0xD800 && c <= 0xDFFF)
                    || c == 0xFFFE
                    || c == 0xFFFF;
            if (illegal) {
                escaped.append('\uFFFD');
            } else if (c < ' ' || "<>&\"'".indexOf(c) >= 0) {
                escaped.append("&#").append(c).append(';');
            } else {
                escaped.appendCodePoint(c);
            }
        });
        return escaped.toString();
    }
}
