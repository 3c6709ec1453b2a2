package dev.tactus.scenarios.input;

/**
 * Where something was written.
 *
 * @param source a file's name, or a flag
 * @param line from 1, or 0 for the whole source
 * @param column from 1, or 0 for the whole line
 */
public record Place(String source, int line, int column) {
    /** The whole of a file or flag. */
    public static Place of(Object source) {
        return new Place(source.toString(), 0, 0);
    }

    public Place at(int atLine, int atColumn) {
        return new Place(source, atLine, atColumn);
    }

    @Override
    public String toString() {
        return source + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
    }
}
