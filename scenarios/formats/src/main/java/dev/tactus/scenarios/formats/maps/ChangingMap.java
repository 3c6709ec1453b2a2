package dev.tactus.scenarios.formats.maps;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.systems.internal.path.BitGrid;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.internal.path.PathSearch;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A {@code version 2} query file, whose map starts open and is overwritten with patches between its queries. */
public final class ChangingMap {
    private final Path path;
    private final List<Step> steps = new ArrayList<>();
    private List<GridMap> patches = List.of();
    private int width;
    private int height;
    private boolean inCommands;

    /** Without a patch, it is a query. */
    private record Step(@Nullable GridMap patch, int from, int to) {}

    private ChangingMap(Path path) {
        this.path = path;
    }

    public static boolean isOne(TextFile text) {
        return text.text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .findFirst()
                .orElse("")
                .matches("(?i)version\\s+2(\\.0+)?");
    }

    /** {@code path} is where the text came from. The patch file is relative to that. */
    public static ChangingMap read(TextFile text, Path path) {
        ChangingMap map = new ChangingMap(path);
        Mistakes mistakes = new Mistakes();
        int number = 0;
        for (Iterator<String> lines = text.text().lines().map(String::strip).iterator(); lines.hasNext(); ) {
            String line = lines.next();
            Place place = text.place().at(++number, 1);
            if (line.isEmpty()) {
                continue;
            }
            if (map.inCommands) {
                mistakes.attempt(() -> map.command(List.of(line.split("\\s+", -1)), place))
                        .ifPresent(map.steps::add);
            } else {
                map.header(line.split("\\s+", 2), place);
            }
        }
        if (!map.inCommands) {
            mistakes.add(text.place(), "the file ends before its \"commands\" line; is it cut short?");
        }
        mistakes.throwIfAny();
        return map;
    }

    /** Hands over the finished search of each query in turn. */
    public void answer(Consumer<PathSearch> receiver) {
        BitGrid ground = BitGrid.of(GridMap.of(width, height, (column, row) -> false));
        NavGrid grid = new NavGrid(ground, 1);
        PathSearch search = new PathSearch(grid);
        for (Step step : steps) {
            GridMap patch = step.patch();
            if (patch != null) {
                lay(patch, Cell.column(step.from()), Cell.row(step.from()), grid);
                continue;
            }
            grid.settle();
            search.start(step.from(), step.to());
            search.run(Integer.MAX_VALUE);
            receiver.accept(search);
        }
    }

    private static void lay(GridMap patch, int left, int top, NavGrid grid) {
        for (int row = 0; row < patch.height(); row++) {
            for (int column = 0; column < patch.width(); column++) {
                grid.ground().set(left + column, top + row, !patch.isBlocked(column, row));
            }
        }
        grid.groundChanged(left, top, left + patch.width() - 1, top + patch.height() - 1);
    }

    private void header(String[] words, Place place) {
        String value = words.length > 1 ? words[1] : "";
        switch (words[0].toLowerCase(Locale.ROOT)) {
            case "version" -> {}
            case "width" -> width = (int) Primitives.parseWhole(value, 1, GridMap.MAX_SIDE, place, "width");
            case "height" -> height = (int) Primitives.parseWhole(value, 1, GridMap.MAX_SIDE, place, "height");
            case "cost" -> {
                if (!value.matches("(?i)1\\s+octile")) {
                    throw new BadInputException(place, "only \"cost 1 octile\" is read, not " + Spelling.quote(value));
                }
            }
            case "patch" ->
                patches = MovingAiMap.readPatches(TextFile.read(beside(value, place), MovingAiMap.MAX_MEBIBYTES));
            case "commands" -> {
                if (width == 0 || height == 0) {
                    throw new BadInputException(
                            place,
                            "the header has no " + (width == 0 ? "width" : "height") + "; add it above this line");
                }
                inCommands = true;
            }
            default ->
                throw new BadInputException(
                        place, "expected height, width, cost, patch or commands, found " + Spelling.quote(words[0]));
        }
    }

    private Path beside(String name, Place place) {
        File file = new File(name).isAbsolute()
                ? new File(name)
                : new File(path.toFile().getParentFile(), name.replace('\\', '/'));
        if (file.isFile()) {
            return file.toPath();
        }
        throw new BadInputException(place, "there is no patch file at " + file + "; correct the path");
    }

    private Step command(List<String> words, Place place) {
        if (words.get(0).equalsIgnoreCase("Q") && words.size() == 7) {
            return new Step(
                    null,
                    PathQuery.cell(words.get(2), words.get(3), width, height, place, "start"),
                    PathQuery.cell(words.get(4), words.get(5), width, height, place, "goal"));
        }
        if (!words.get(0).equalsIgnoreCase("P") || words.size() != 5) {
            throw new BadInputException(
                    place, "expected \"P bucket patch x y\" or \"Q bucket startX startY goalX goalY length\"");
        }
        if (patches.isEmpty()) {
            throw new BadInputException(
                    place, "there are no patches; name their file in the header, as \"patch FILE\"");
        }
        GridMap patch = patches.get((int) Primitives.parseWhole(words.get(2), 0, patches.size() - 1, place, "patch"));
        return new Step(
                patch,
                PathQuery.cell(
                        words.get(3),
                        words.get(4),
                        width - patch.width() + 1,
                        height - patch.height() + 1,
                        place,
                        "for the patch to fit, its corner's "),
                Cell.NONE);
    }
}
