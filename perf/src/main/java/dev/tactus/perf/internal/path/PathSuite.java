package dev.tactus.perf.internal.path;

import dev.tactus.components.map.GridMap;
import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.BenchmarkCase.Peer;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.scenarios.MapFiles;
import dev.tactus.scenarios.formats.maps.PathQuery;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A case per map. A run answers the same queries on each side, path included, and the outcome is their total length. */
public final class PathSuite {
    private static final int QUERIES = 100;
    private static final int SIDE = 512;

    private PathSuite() {}

    private record Course(GridMap map, List<PathQuery> queries) {}

    public static List<BenchmarkCase> generated() {
        return List.of(
                caseOf("blocks", () -> withRandomQueries(blocks())),
                caseOf("random", () -> withRandomQueries(noise())),
                CutOffGoals.unreachable(PathSuite::blocks),
                ZoneEdits.edit(PathSuite::blocks),
                SharedGoal.flow(PathSuite::blocks));
    }

    /** The maps of a folder, or of its {@code maps} folder. Each is read only when its case is set up. */
    public static List<BenchmarkCase> in(Path folder) {
        Path maps = Files.isDirectory(folder.resolve("maps")) ? folder.resolve("maps") : folder;
        try (Stream<Path> files = Files.list(maps)) {
            List<BenchmarkCase> cases = files.filter(file -> file.toString().endsWith(".map"))
                    .sorted()
                    .map(file ->
                            caseOf(String.valueOf(file.getFileName()).replaceFirst("\\.map$", ""), () -> read(file)))
                    .toList();
            if (cases.isEmpty()) {
                throw new BadInputException(Place.of(maps), "there is no .map file in this folder");
            }
            return Stream.concat(
                            cases.stream(),
                            Stream.of(
                                    CutOffGoals.unreachable(PathSuite::blocks),
                                    ZoneEdits.edit(PathSuite::blocks),
                                    SharedGoal.flow(PathSuite::blocks)))
                    .toList();
        } catch (IOException failure) {
            throw new BadInputException(Place.of(maps), "cannot read it as a folder: " + FileBytes.reason(failure));
        }
    }

    private static BenchmarkCase caseOf(String name, Supplier<Course> source) {
        Supplier<Workload> ours = () -> {
            Course course = source.get();
            return new TactusPaths(course.map(), course.queries());
        };
        Supplier<Workload> peer = () -> {
            Course course = source.get();
            return new GdxPaths(course.map(), course.queries());
        };
        return new BenchmarkCase(name, QUERIES, ours, List.of(new Peer("gdx-ai", peer)));
    }

    /** Takes published queries evenly from the shortest to the longest. Those without a path would flatter us. */
    private static Course read(Path file) {
        GridMap map = MapFiles.read(file);
        Path published = file.resolveSibling(file.getFileName() + ".scen");
        if (map.blockedCount() == map.width() * map.height()) {
            throw new BadInputException(Place.of(file), "the map has no open cell");
        }
        if (!Files.exists(published)) {
            return withRandomQueries(map);
        }
        NavGrid grid = new NavGrid(map);
        List<PathQuery> all = PathQuery.read(published, map).stream()
                .filter(query -> grid.connects(query.from(), query.to()))
                .sorted(Comparator.comparingDouble(PathQuery::published))
                .toList();
        if (all.isEmpty()) {
            throw new BadInputException(Place.of(published), "no query here has a path");
        }
        return new Course(
                map,
                IntStream.range(0, QUERIES)
                        .mapToObj(i -> all.get((int) ((2L * i + 1) * all.size() / (2 * QUERIES))))
                        .toList());
    }

    private static Course withRandomQueries(GridMap map) {
        NavGrid grid = new NavGrid(map);
        SplittableRandom random = new SplittableRandom(3);
        List<PathQuery> queries = new ArrayList<>();
        while (queries.size() < QUERIES) {
            int from = Cell.of(random.nextInt(map.width()), random.nextInt(map.height()));
            int reachable = grid.reachableCount(from);
            if (reachable > 0) {
                queries.add(new PathQuery(from, grid.reachableCell(from, random.nextInt(reachable)), Double.NaN));
            }
        }
        return new Course(map, queries);
    }

    /** Rectangles of up to 40 cells a side, which overlap into buildings and dead ends. */
    private static GridMap blocks() {
        SplittableRandom random = new SplittableRandom(1);
        boolean[][] walls = new boolean[SIDE][SIDE];
        for (int block = 0; block < 220; block++) {
            int left = random.nextInt(SIDE);
            int top = random.nextInt(SIDE);
            int right = Math.min(SIDE, left + random.nextInt(4, 41));
            int bottom = Math.min(SIDE, top + random.nextInt(4, 41));
            for (int row = top; row < bottom; row++) {
                Arrays.fill(walls[row], left, right, true);
            }
        }
        return GridMap.of(SIDE, SIDE, (column, row) -> walls[row][column]);
    }

    private static GridMap noise() {
        SplittableRandom random = new SplittableRandom(2);
        return GridMap.of(SIDE, SIDE, (column, row) -> random.nextInt(10) == 0);
    }
}
