package dev.tactus.scenarios.formats.maps;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/** Reads the Moving AI {@code .map} format: a header, and then a character for each cell. */
public final class MovingAiMap {
    /** Room for the largest map, even in UTF-16. */
    public static final int MAX_MEBIBYTES = 40;

    private final Place file;
    private final Iterator<String> lines;
    private int line;
    private int width;
    private int height;

    private MovingAiMap(TextFile text) {
        file = text.place();
        lines = text.text().lines().map(String::strip).iterator();
    }

    public static GridMap read(TextFile text) {
        MovingAiMap reader = new MovingAiMap(text);
        reader.readHeader();
        GridMap map = reader.readCells();
        reader.requireEnd("this is row " + (map.height() + 1) + ", and the header says height " + map.height());
        return map;
    }

    /** Reads a file of patches: small maps, each after a line with its number. */
    static List<GridMap> readPatches(TextFile text) {
        MovingAiMap reader = new MovingAiMap(text);
        reader.expect("type\\s+patch", "type patch");
        String count = reader.expect("patches\\s+\\d{1,9}", "patches N").replaceAll("\\D", "");
        List<GridMap> patches = new ArrayList<>();
        while (patches.size() < Integer.parseInt(count)) {
            reader.expect("patch\\s+" + patches.size(), "patch " + patches.size());
            reader.readHeader();
            patches.add(reader.readCells());
        }
        reader.requireEnd("there is more here than the " + count + " patches that the header gives");
        return patches;
    }

    private String expect(String pattern, String form) {
        String found = "";
        while (found.isEmpty() && lines.hasNext()) {
            found = next();
        }
        if (found.matches("(?i)" + pattern)) {
            return found;
        }
        throw mistake("expected \"" + form + "\", found "
                + (found.isEmpty() ? "the end of the file" : Spelling.quote(found)));
    }

    private void requireEnd(String problem) {
        while (lines.hasNext()) {
            if (!next().isEmpty()) {
                throw mistake(problem + "; correct one of them");
            }
        }
    }

    private void readHeader() {
        width = 0;
        height = 0;
        while (lines.hasNext()) {
            String[] words = next().split("\\s+", 2);
            String value = words.length > 1 ? words[1] : "";
            switch (words[0].toLowerCase(Locale.ROOT)) {
                case "" -> {}
                case "type" -> checkType(value);
                case "width" -> width = side(width, value, "width");
                case "height" -> height = side(height, value, "height");
                case "map" -> {
                    if (width > 0 && height > 0) {
                        return;
                    }
                    throw mistake(
                            "the header has no " + (width == 0 ? "width" : "height") + "; add it above this line");
                }
                default ->
                    throw mistake("expected type, height, width or map, found " + Spelling.quote(words[0])
                            + "; a Moving AI map starts with \"type octile\"");
            }
        }
        throw new BadInputException(file, "the file ends before its \"map\" line; it is empty or cut short");
    }

    private void checkType(String type) {
        if (!type.equalsIgnoreCase("octile")) {
            throw mistake("the map is of type " + Spelling.quote(type) + "; only octile is read");
        }
    }

    private int side(int known, String value, String name) {
        if (known > 0) {
            throw mistake("the " + name + " is given twice; remove one");
        }
        return (int) Primitives.parseWhole(value, 1, GridMap.MAX_SIDE, file.at(line, 1), name);
    }

    private GridMap readCells() {
        List<String> rows = new ArrayList<>();
        int[] lineOfRow = new int[height];
        while (rows.size() < height && lines.hasNext()) {
            String row = next();
            if (row.isEmpty()) {
                continue;
            }
            lineOfRow[rows.size()] = line;
            rows.add(row);
        }
        if (rows.size() < height) {
            throw mistake("the map ends after " + rows.size() + " rows, and the header says height " + height
                    + "; is the file cut short?");
        }
        return CellRows.toMap(rows, width, row -> file.at(lineOfRow[row], 1));
    }

    private String next() {
        line++;
        return lines.next();
    }

    private BadInputException mistake(String message) {
        return new BadInputException(file.at(line, 1), message);
    }
}
