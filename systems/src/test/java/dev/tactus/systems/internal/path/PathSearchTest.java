package dev.tactus.systems.internal.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.map.GridMap;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PathSearchTest {
    @Test
    void equalsDijkstraOnGeneratedMaps() {
        LongStream.range(0, 200).forEach(PathSearchTest::compareWithDijkstra);
    }

    @Test
    @Tag("full")
    void equalsDijkstraOnManyMoreMaps() {
        LongStream.range(200, 4000).forEach(PathSearchTest::compareWithDijkstra);
    }

    private static void compareWithDijkstra(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        GridMap map = TestMaps.generated(random);
        NavGrid grid = new NavGrid(map);
        PathSearch search = new PathSearch(grid);
        int capacity = search.capacity();
        int from = TestMaps.anyCell(map, random);
        double[][] distances = Dijkstra.from(map, Cell.column(from), Cell.row(from));
        for (int query = 0; query < 40; query++) {
            int to = query == 0 ? from : TestMaps.anyCell(map, random);
            double expected = distances[Cell.row(to)][Cell.column(to)];
            assertThat(search.start(from, to) == PathSearch.Status.UNREACHABLE).isEqualTo(Double.isInfinite(expected));
            search.run(Integer.MAX_VALUE);
            if (Double.isInfinite(expected)) {
                continue;
            }
            assertThat(search.length()).as("seed %d, query %d", seed, query).isCloseTo(expected, within(1e-9));
            assertThat(walk(map, search, from, to)).isCloseTo(expected, within(1e-9));
        }
        assertThat(search.capacity()).as("the reserve is enough").isEqualTo(capacity);
        assertThat(IntStream.range(0, grid.reachableCount(from))
                        .map(i -> grid.reachableCell(from, i))
                        .toArray())
                .satisfies(cells ->
                        assertThat(IntStream.of(cells).sorted().toArray()).isEqualTo(finiteCells(distances)));
    }

    private static int[] finiteCells(double[][] distances) {
        return IntStream.range(0, distances.length)
                .flatMap(row -> IntStream.range(0, distances[row].length)
                        .filter(column -> Double.isFinite(distances[row][column]))
                        .map(column -> Cell.of(column, row)))
                .toArray();
    }

    /** Takes the path move by move, and returns its length, or NaN if a move is not allowed. */
    private static double walk(GridMap map, PathSearch path, int from, int to) {
        int column = Cell.column(from);
        int row = Cell.row(from);
        double length = 0;
        for (int point = 0; point < path.pointCount(); point++) {
            int dx = Integer.signum(Cell.column(path.point(point)) - column);
            int dz = Integer.signum(Cell.row(path.point(point)) - row);
            for (; Cell.of(column, row) != path.point(point); column += dx, row += dz) {
                if (!Dijkstra.canMove(map, column, row, dx, dz)) {
                    return Double.NaN;
                }
                length += Math.hypot(dx, dz);
            }
        }
        return Cell.of(column, row) == to ? length : Double.NaN;
    }

    private static List<Integer> points(PathSearch search) {
        return IntStream.range(0, search.pointCount())
                .map(search::point)
                .boxed()
                .toList();
    }

    @Test
    void slicesOfAnySizeGiveTheSamePathForTheSameCharge() {
        NavGrid grid = new NavGrid(TestMaps.noise(100, 0.15, 3));
        PathSearch search = new PathSearch(grid);
        int from = IntStream.range(0, 100)
                .filter(cell -> grid.reachableCount(cell) > 1000)
                .findFirst()
                .orElseThrow();
        int to = grid.reachableCell(from, grid.reachableCount(from) - 1);
        search.start(from, to);
        int charge = search.run(Integer.MAX_VALUE);
        List<Integer> whole = points(search);
        assertThat(charge).isGreaterThan(100);
        for (int slice : new int[] {1, 7, 100}) {
            int spent = 0;
            for (search.start(from, to); search.status() == PathSearch.Status.PENDING; ) {
                int used = search.run(slice);
                assertThat(used).isBetween(1, slice);
                spent += used;
            }
            assertThat(spent).isEqualTo(charge);
            assertThat(points(search)).isEqualTo(whole);
        }
    }

    @Test
    void endsOutsideTheMapAreUnreachable() {
        PathSearch search = new PathSearch(new NavGrid(TestMaps.drawn("..", "..")));
        for (int outside :
                new int[] {Cell.of(2, 0), Cell.of(0, 2), Cell.of(-1, 0), Cell.of(5000, 0), Cell.of(4095, 4095)}) {
            assertThat(search.start(Cell.of(0, 0), outside)).isEqualTo(PathSearch.Status.UNREACHABLE);
            assertThat(search.start(outside, Cell.of(0, 0))).isEqualTo(PathSearch.Status.UNREACHABLE);
        }
    }

    @Test
    void theLongestPathOfTheLargestMapOverflowsNothing() {
        int side = GridMap.MAX_SIDE;
        GridMap snake =
                GridMap.of(side, side, (column, row) -> row % 2 == 1 && column != (row % 4 == 1 ? side - 1 : 0));
        PathSearch search = new PathSearch(new NavGrid(snake));
        search.start(Cell.of(0, 0), Cell.of(0, side - 1));
        search.run(Integer.MAX_VALUE);
        assertThat(search.length()).isEqualTo(side / 2 * (side - 1) + side - 1);
    }

    @Test
    @Tag("full")
    void aSearchThatOutgrowsItsReserveStaysOptimal() {
        int side = 1400;
        SplittableRandom random = new SplittableRandom(1);
        GridMap map = GridMap.of(
                side,
                side,
                (column, row) -> column > 2
                        && column < side - 3
                        && row > 0
                        && (column == side / 2 || random.nextDouble() < 0.15));
        PathSearch search = new PathSearch(new NavGrid(map));
        int reserve = search.capacity();
        search.start(Cell.of(0, side - 1), Cell.of(side - 1, side - 1));
        search.run(Integer.MAX_VALUE);
        assertThat(search.capacity()).isGreaterThan(reserve);
        assertThat(search.length()).isCloseTo(Dijkstra.from(map, 0, side - 1)[side - 1][side - 1], within(1e-6));
    }

    @Test
    void aLineIsClearExactlyWhenNoWallMeetsTheSweptDisc() {
        SplittableRandom random = new SplittableRandom(5);
        GridMap map = TestMaps.noise(70, 0.02, 5);
        BitGrid grid = BitGrid.of(map);
        int clear = 0;
        for (int trial = 0; trial < 3000; trial++) {
            double[] line = random.doubles(4, 0, 70).toArray();
            if (trial % 5 < 2) {
                line[2 + trial % 5] = line[trial % 5];
            }
            double half = random.nextDouble(0.01, 0.6);
            boolean expected = IntStream.range(0, 72 * 72)
                    .noneMatch(i -> map.isBlocked(i % 72 - 1, i / 72 - 1) && meets(line, i % 72 - 1, i / 72 - 1, half));
            assertThat(Sweeps.isClear(grid, line[0], line[1], line[2], line[3], half))
                    .isEqualTo(expected);
            clear += expected ? 1 : 0;
        }
        assertThat(clear).isBetween(300, 2700);
    }

    private static boolean meets(double[] line, int column, int row, double half) {
        Line2D segment = new Line2D.Double(line[0], line[1], line[2], line[3]);
        return new Rectangle2D.Double(column - half, row, 1 + 2 * half, 1).intersectsLine(segment)
                || new Rectangle2D.Double(column, row - half, 1, 1 + 2 * half).intersectsLine(segment)
                || IntStream.range(0, 4)
                        .anyMatch(corner -> segment.ptSegDist(column + corner % 2, row + corner / 2) < half);
    }
}
