package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import dev.tactus.components.patrol.WaypointReached;
import dev.tactus.components.smart.Acted;
import dev.tactus.ecs.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Random sets of behaviours on one prefab, judged by positions and events alone. */
class CompositionTest {
    private static final int SECONDS = 120;
    private static final int QUICK = 4;

    /** In metres: one whose goal is taken makes do with four radii. */
    private static final double TAKEN = 4 * Composition.RADIUS + 0.01;

    @TempDir
    Path folder;

    private Composition made;
    private World world;
    private final List<List<Position>> trace = new ArrayList<>();
    private final List<WaypointReached> points = new ArrayList<>();
    private final List<Acted> acts = new ArrayList<>();

    static Stream<Arguments> fewSeeds() {
        return onEachLevel(LongStream.range(0, QUICK));
    }

    static Stream<Arguments> moreSeeds() {
        return onEachLevel(LongStream.range(QUICK, Integer.getInteger("tactus.compositions", 40)));
    }

    private static Stream<Arguments> onEachLevel(LongStream seeds) {
        return seeds.boxed()
                .flatMap(seed ->
                        Stream.of(Arguments.of(seed, ""), Arguments.of(seed, seed % 2 == 0 ? "a.wkt" : "a.obj")));
    }

    @ParameterizedTest
    @MethodSource("moreSeeds")
    @Tag("full")
    void theyDoSoForMoreSeeds(long seed, String map) throws IOException {
        behavioursShareAnAgent(seed, map);
    }

    @ParameterizedTest
    @MethodSource("fewSeeds")
    void behavioursShareAnAgent(long seed, String map) throws IOException {
        made = new Composition(seed);
        String yaml = made.yaml(map);
        if (!map.isEmpty()) Files.writeString(folder.resolve(map), map.endsWith("wkt") ? made.plan() : made.storeys());
        world = Scenario.fromFile(Files.writeString(folder.resolve("a.yaml"), yaml))
                .load()
                .newWorld();
        world.onEvent(WaypointReached.TYPE, points::add);
        world.onEvent(Acted.TYPE, acts::add);
        String about = "%d Hz, %s m/s, %s, avoids %s, runs %s"
                .formatted(made.rate, made.speed, made.behaviours, made.avoids, made.runs);
        int reached = 0;
        int used = 0;
        note();
        while (world.tick() < (long) SECONDS * made.rate) {
            world.step();
            note();
            checkMoves(about);
            for (; reached < points.size(); reached++) {
                assertNear(
                        points.get(reached).agent(),
                        made.waypoints.get(points.get(reached).index()),
                        TAKEN,
                        about);
            }
            for (; used < acts.size(); used++) assertNear(acts.get(used).agent(), made.bench, 1.02, about);
        }
        checkOrder(about);
        checkRoutines(about);
    }

    private void note() {
        trace.add(LongStream.rangeClosed(1, Composition.AGENTS)
                .mapToObj(agent -> world.get(agent, Position.TYPE))
                .toList());
    }

    private void checkMoves(String about) {
        for (int agent = 0; agent < Composition.AGENTS; agent++) {
            Position before = trace.get(trace.size() - 2).get(agent);
            Position now = trace.get(trace.size() - 1).get(agent);
            if (Math.abs(now.y()) > 1e-3
                    || made.clearance(now.x(), now.z()) < Composition.RADIUS - 0.005
                    || distance(now, before.x(), before.z()) > 1.01 * made.speed / made.rate + 0.002) {
                throw new AssertionError(about + ": from " + before + " to " + now + " in tick " + world.tick());
            }
        }
    }

    /** An event comes in the decide phase, so it is about where the tick began. */
    private void assertNear(long agent, float[] place, double within, String about) {
        assertThat(distance(trace.get(trace.size() - 2).get((int) agent - 1), place[0], place[1]))
                .as(about)
                .isLessThan(within);
    }

    /** No way on this level is longer than three of its sides. */
    private void checkOrder(String about) {
        int last = (int) Math.min(trace.size(), (20 + 3 * Composition.SIDE / made.speed) * made.rate);
        assertThat(trace.subList(10 * made.rate, last).stream()
                        .mapToDouble(all -> distance(all.get(0), made.ordered[0], made.ordered[1]))
                        .min()
                        .orElseThrow())
                .as("the order, with %s", about)
                .isLessThan(made.avoids || made.runs ? TAKEN : 1e-3);
    }

    private void checkRoutines(String about) {
        if (made.behaviours.contains("patrol")) {
            for (long agent = 1; agent <= Composition.AGENTS; agent++) {
                long each = agent;
                List<Integer> order = points.stream()
                        .filter(point -> point.agent() == each)
                        .map(WaypointReached::index)
                        .toList();
                assertThat(order).as("the patrol, with %s", about).isNotEmpty();
                for (int i = 0; i < order.size(); i++) {
                    assertThat(order.get(i)).as(about).isEqualTo(i % made.waypoints.size());
                }
            }
        }
        if (made.behaviours.contains("visitor")) {
            assertThat(acts).as("the visit, with %s", about).isNotEmpty();
        }
        if (List.of("mind", "flow").containsAll(made.behaviours)) {
            assertThat(trace.get(trace.size() - 1))
                    .as("at rest, with %s", about)
                    .isEqualTo(trace.get(trace.size() - 1 - 5 * made.rate));
        }
    }

    private static double distance(Position at, float x, float z) {
        return Math.hypot(at.x() - x, at.z() - z);
    }
}
