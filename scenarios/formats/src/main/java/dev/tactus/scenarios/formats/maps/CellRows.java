package dev.tactus.scenarios.formats.maps;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.Place;
import java.util.List;
import java.util.function.IntFunction;

/** Turns rows of characters into a map, for files and for rows written in a scenario. */
public final class CellRows {
    private static final String OPEN = ".GS";
    private static final String BLOCKED = "@OTW#";

    private CellRows() {}

    /** {@code placeOfRow} gives the place of a row's first character. */
    public static GridMap toMap(List<String> rows, int width, IntFunction<Place> placeOfRow) {
        Mistakes mistakes = new Mistakes();
        for (int row = 0; row < rows.size(); row++) check(rows.get(row), width, placeOfRow.apply(row), mistakes);
        mistakes.throwIfAny();
        return GridMap.of(
                width, rows.size(), (column, row) -> OPEN.indexOf(rows.get(row).charAt(column)) < 0);
    }

    private static void check(String row, int width, Place start, Mistakes mistakes) {
        for (int column = 0; column < Math.min(width, row.length()); column++) {
            char cell = row.charAt(column);
            if (OPEN.indexOf(cell) >= 0 || BLOCKED.indexOf(cell) >= 0) continue;
            mistakes.add(
                    start.at(start.line(), start.column() + column),
                    "unknown cell " + Spelling.quote(String.valueOf(cell))
                            + "; open cells are . G S and blocked ones @ O T W #");
            return;
        }
        if (row.length() != width) {
            mistakes.add(
                    start,
                    "this row has " + row.length() + " cells, and the map is " + width
                            + " wide; make all rows that long");
        }
    }
}
