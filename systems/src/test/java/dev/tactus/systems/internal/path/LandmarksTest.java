package dev.tactus.systems.internal.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.systems.internal.level.GridLevel;
import dev.tactus.systems.level.LevelPlugin;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LandmarksTest {
    @Test
    void pathsStayTheShortestWhereWallsAreAdded() {
        for (long seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap bare = TestMaps.generated(random);
            if (bare.blockedCount() == bare.width() * bare.height()) continue;
            double added = seed % 2 * 0.05;
            GridMap map = GridMap.of(
                    bare.width(),
                    bare.height(),
                    (column, row) -> bare.isBlocked(column, row) || random.nextDouble() < added);
            NavGrid grid = new NavGrid(map);
            grid.guideBy(Landmarks.measure(new NavGrid(bare)));
            assertShortest(grid, map, random);
        }
    }

    @Test
    void aFloorOpensAWayThatTheLandmarksDoNotKnow() {
        GridMap noise = TestMaps.noise(130, 0.1, 4);
        GridMap walled =
                GridMap.of(130, 130, (column, row) -> noise.isBlocked(column, row) || (column == 65 && row > 3));
        GridMap breached = GridMap.of(
                130,
                130,
                (column, row) ->
                        walled.isBlocked(column, row) && !(Math.abs(column - 65) < 3 && Math.abs(row - 100) < 3));
        try (World world = World.builder()
                .resource(GridMap.RESOURCE, walled)
                .plugin(new LevelPlugin())
                .build()) {
            GridLevel level = GridLevel.of(walled, world);
            assertThat(level.walls().landmarks()).isNotSameAs(Landmarks.NONE);
            long floor = world.spawn(new Position(65.5f, 0, 100.5f), Zone.rectangle(Zone.Rule.FLOOR, 5, 5));
            level.follow(world);
            assertShortest(level.walls(), breached, new SplittableRandom(1));
            world.despawn(floor);
            level.follow(world);
            assertThat(level.walls().landmarks()).isSameAs(Landmarks.of(walled));
        }
    }

    @Test
    void widerBodiesOnDearGroundPayWhatTheyDoWithoutLandmarks() {
        SplittableRandom random = new SplittableRandom(2);
        GridMap map = TestMaps.noise(90, 0.03, 2);
        Landmarks landmarks = Landmarks.measure(new NavGrid(map));
        for (int span = 1; span <= 3; span++) {
            NavGrid grid = new NavGrid(BitGrid.of(map), span);
            for (int i = 0; i < 300; i++) grid.setCost(random.nextInt(90), random.nextInt(90), random.nextInt(8, 40));
            grid.settle();
            PathSearch search = new PathSearch(grid);
            for (int query = 0; query < 200; query++) {
                int from = TestMaps.anyCell(map, random);
                if (grid.reachableCount(from) == 0) continue;
                int to = grid.reachableCell(from, random.nextInt(grid.reachableCount(from)));
                grid.guideBy(Landmarks.NONE);
                expansions(search, from, to);
                double cheapest = search.cost();
                grid.guideBy(landmarks);
                expansions(search, from, to);
                assertThat(search.cost()).isEqualTo(cheapest);
            }
        }
    }

    @Test
    void scatteredWallsTakeHalfTheExpansionsAndOpenMapsGetNoTable() {
        GridMap map = TestMaps.noise(512, 0.1, 1);
        PathSearch guided = new PathSearch(new NavGrid(map));
        PathSearch plain = new PathSearch(new NavGrid(BitGrid.of(map), 1));
        SplittableRandom random = new SplittableRandom(3);
        int with = 0;
        int without = 0;
        for (int query = 0; query < 200; query++) {
            int from = TestMaps.anyCell(map, random);
            int to = TestMaps.anyCell(map, random);
            with += expansions(guided, from, to);
            without += expansions(plain, from, to);
        }
        assertThat(with).isBetween(1, without / 2);
        assertThat(Landmarks.of(TestMaps.noise(256, 0.01, 1))).isSameAs(Landmarks.NONE);
    }

    private static int expansions(PathSearch search, int from, int to) {
        search.start(from, to);
        return search.run(Integer.MAX_VALUE);
    }

    private static void assertShortest(NavGrid grid, GridMap map, SplittableRandom random) {
        PathSearch search = new PathSearch(grid);
        for (int start = 0; start < 3; start++) {
            int from = TestMaps.anyCell(map, random);
            double[][] distances = Dijkstra.from(map, Cell.column(from), Cell.row(from));
            for (int query = 0; query < 40; query++) {
                int to = TestMaps.anyCell(map, random);
                expansions(search, from, to);
                double length =
                        search.status() == PathSearch.Status.REACHED ? search.length() : Double.POSITIVE_INFINITY;
                assertThat(length).isCloseTo(distances[Cell.row(to)][Cell.column(to)], within(1e-9));
            }
        }
    }
}
