package dev.tactus.scenarios.formats.text;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds HTML in which a user's text stays text. */
public final class Markup {
    private static final Pattern SPECIAL = Pattern.compile("[<>&\"'\\t\\n\\r]");

    private Markup() {}

    /** Fills a template of the product's own. Each value that is no number is escaped. */
    public static String fill(String template, Object... values) {
        Object[] safe = Stream.of(values)
                .map(value -> value instanceof Number ? value : escape(value.toString()))
                .toArray();
        return String.format(Locale.ROOT, template, safe);
    }

    /** XML has no way at all to write most control characters, so they are replaced. */
    public static String legal(String text) {
        return text.replaceAll("[^\\t\\n\\r -\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]", "\uFFFD");
    }

    private static String escape(String text) {
        return SPECIAL.matcher(legal(text))
                .replaceAll(sign -> "&#" + (int) sign.group().charAt(0) + ";");
    }
}
