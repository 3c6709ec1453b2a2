package dev.tactus.scenarios.formats.maps;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.systems.internal.path.Cell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A row of a Moving AI {@code .scen} file.
 *
 * @param from the start, as a {@link Cell}
 * @param to the goal
 * @param published the length that the file gives, in cells
 */
public record PathQuery(int from, int to, double published) {
    public static final int MAX_MEBIBYTES = 64;

    /** After the bucket and the map's name, which may hold spaces and is not used. */
    private static final int NUMBERS = 7;

    /** Reads the queries for a map. A query for a map of another size is refused. */
    public static List<PathQuery> read(Path file, GridMap map) {
        return read(TextFile.read(file, MAX_MEBIBYTES), map);
    }

    public static List<PathQuery> read(TextFile text, GridMap map) {
        Mistakes mistakes = new Mistakes();
        List<PathQuery> queries = new ArrayList<>();
        boolean headed = false;
        int number = 0;
        for (Iterator<String> lines = text.text().lines().map(String::strip).iterator(); lines.hasNext(); ) {
            String line = lines.next();
            Place place = text.place().at(++number, 1);
            if (line.isEmpty()) {
                continue;
            }
            if (headed) {
                mistakes.attempt(() -> parse(line, place, map)).ifPresent(queries::add);
            } else {
                checkVersion(line, place);
            }
            if (headed && queries.isEmpty()) {
                // The file is of another kind, or for another map.
                break;
            }
            headed = true;
        }
        if (!headed) {
            mistakes.add(text.place(), "the file is empty; queries start with \"version 1\"");
        }
        mistakes.throwIfAny();
        return queries;
    }

    private static void checkVersion(String line, Place place) {
        if (line.matches("(?i)version\\s+1(\\.0+)?")) {
            return;
        }
        throw new BadInputException(
                place,
                "expected \"version 1\", or \"version 2\" for a map that changes, found " + Spelling.quote(line));
    }

    private static PathQuery parse(String line, Place place, GridMap map) {
        String[] words = line.split("\\s+", -1);
        if (words.length < NUMBERS + 2) {
            throw new BadInputException(
                    place,
                    "expected bucket, map, width, height, startX, startY, goalX, goalY and length,"
                            + " between tabs or spaces, found " + words.length + " values");
        }
        List<String> numbers = List.of(words).subList(words.length - NUMBERS, words.length);
        long width = Primitives.parseWhole(numbers.get(0), 0, Long.MAX_VALUE, place, "width");
        long height = Primitives.parseWhole(numbers.get(1), 0, Long.MAX_VALUE, place, "height");
        if (width != map.width() || height != map.height()) {
            throw new BadInputException(
                    place,
                    "this query is for a map of " + width + " x " + height + ", and the map is " + map.width() + " x "
                            + map.height() + "; give the map that belongs to these queries");
        }
        return new PathQuery(
                cell(numbers.get(2), numbers.get(3), map.width(), map.height(), place, "start"),
                cell(numbers.get(4), numbers.get(5), map.width(), map.height(), place, "goal"),
                (Double) Primitives.parse(Primitives.NUMBER, numbers.get(6), place, "length"));
    }

    static int cell(String x, String y, int width, int height, Place place, String end) {
        return Cell.of((int) Primitives.parseWhole(x, 0, width - 1, place, end + "X"), (int)
                Primitives.parseWhole(y, 0, height - 1, place, end + "Y"));
    }
}
