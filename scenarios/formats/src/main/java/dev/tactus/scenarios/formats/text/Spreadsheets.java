package dev.tactus.scenarios.formats.text;

import java.util.regex.Pattern;

/** What keeps a CSV file harmless in a spreadsheet. */
public final class Spreadsheets {
    private static final Pattern NUMBER = Pattern.compile("[-+][\\d.]+([eE][-+]?\\d+)?|-Infinity");

    private Spreadsheets() {}

    /** An apostrophe keeps a text from running as a formula. A number needs none. */
    public static String asText(String field) {
        boolean formula = !field.isEmpty()
                && "=+-@\t\r".indexOf(field.charAt(0)) >= 0
                && !NUMBER.matcher(field).matches();
        return formula ? "'" + field : field;
    }

    /** A measured value. One without a value is empty. */
    public static String cell(double value) {
        return Double.isNaN(value) ? "" : Numbers.exact(value);
    }
}
