package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.motion.Position;
import dev.tactus.components.study.CountingArea;
import dev.tactus.components.study.CountingLine;
import dev.tactus.components.study.Exited;
import dev.tactus.components.study.Sink;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Disabled;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spawns over time, destinations, sinks and counters. */
class StudyTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rate: 2 | 0 15 30 45 60 75",
                "rate: 1, wave: 3, start: 0.5 | 15 15 15 105 105 105",
                "start: 2 | 60 60 60 60 60 60"
            })
    void entitiesAndTheirChildrenComeAtTheirTicks(String pace, String expected) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 9, 9, """
        prefabs: {person: {walker: {}, children: {hat: {}}}}
        spawns: {people: {prefab: person, count: 6, at: [4, 4], %s}}
        """.formatted(pace));
        Map<Long, Long> came = new TreeMap<>();
        for (; run.world().tick() < 120; run.step(1)) {
            run.walkers()
                    .keySet()
                    .forEach(walker -> came.putIfAbsent(walker, run.world().tick()));
            assertThat(run.world().has(run.scenario().entity("people[5].hat"), Disabled.TYPE))
                    .isEqualTo(came.size() < 6);
        }
        assertThat(came.values().stream().map(String::valueOf)).containsExactly(expected.split(" "));
    }

    @Test
    void thoseWhoAvoidWaitUntilTheirPlaceIsFree() throws IOException {
        CrowdRun run = CrowdRun.of(folder, 20, 5, """
        zones: {out: {at: [18, 2.5], size: [2, 5], with: {sink: {}}}}
        prefabs: {person: {walker: {}, avoidance: {}, destination: [out]}}
        spawns: {people: {prefab: person, count: 20, at: [1.5, 2.5], wave: 5, rate: 100}}
        """);
        run.stepApart(900);
        assertThat(run.world().metric("exits")).isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "count: 5, wave: 2 | waves need",
                "rate: 2 | needs a",
                "count: 5, rate: 0 | rate",
                "count: 5, start: -1 | start",
                "count: 5, rate: 1e-9 | would come after"
            })
    void aPaceThatCannotBeIsRefused(String pace, String message) throws IOException {
        Outcome.of(
                        "check",
                        CrowdRun.file(folder, 3, 3, "prefabs: {dot: {}}\nspawns: {dots: {prefab: dot, " + pace + "}}"))
                .assertBadInput("crowd.yaml:5:", message);
    }

    @Test
    void countersAgreeWithThePositions() throws IOException {
        CrowdRun run = CrowdRun.of(folder, 20, 12, """
        prefabs:
          person: {wander: {}, avoidance: {}}
          line: {countingLine: {z: 6}}
          area: {countingArea: {width: 5, depth: 4}}
        spawns: {people: {prefab: person, count: 40, at: anywhere}, line: {prefab: line, at: [10.1, 3]}, area: {prefab: area, at: [6.2, 6.1]}}
        """);
        int[] crossings = new int[2];
        for (int tick = 0; tick < 600; tick++) {
            Map<Long, Position> before = run.walkers();
            run.step(1);
            DoubleSummaryStatistics speeds = new DoubleSummaryStatistics();
            run.walkers().forEach((walker, to) -> {
                Position from = before.get(walker);
                // A step that ends right on the line and the next are one crossing.
                if (from.x() > 10.1f != to.x() > 10.1f
                        && Line2D.linesIntersect(10.1f, 3, 10.1f, 9, from.x(), from.z(), to.x(), to.z())) {
                    crossings[to.x() > from.x() ? 0 : 1]++;
                }
                if (Math.abs(to.x() - 6.2) <= 2.5 && Math.abs(to.z() - 6.1) <= 2) {
                    speeds.accept(30 * Math.hypot(to.x() - from.x(), to.z() - from.z()));
                }
            });
            CountingArea area = run.world().get(run.scenario().entity("area"), CountingArea.TYPE);
            assertThat(area.density()).isEqualTo(speeds.getCount() / 20.0);
            assertThat(area.speed()).isCloseTo(speeds.getAverage(), within(1e-3));
        }
        CountingLine line = run.world().get(run.scenario().entity("line"), CountingLine.TYPE);
        assertThat(new int[] {line.forward(), line.backward()})
                .containsExactly(crossings)
                .doesNotContain(0);
    }

    /** Each walks 12 m at 2 m/s to two sinks that overlap, and two come in a second. */
    @Test
    void aStreamHasItsFlowAndEachWalkerItsTravelTime() throws IOException {
        CrowdRun run = CrowdRun.of(folder, 20, 5, """
        zones:
          out: {at: [15.5, 2.5], size: [4, 5], with: {sink: {}}}
          again: {at: [15.5, 2.5], size: [4, 3], with: {sink: {}}}
        prefabs: {person: {walker: {speed: 2}, goal: {x: 19.5, z: 2.5}}, line: {countingLine: {z: 5}}}
        spawns: {people: {prefab: person, count: 10, at: [1.5, 2.5], rate: 2}, line: {prefab: line, at: [8, 0]}}
        """);
        List<Exited> exits = new ArrayList<>();
        run.world().onEvent(Exited.TYPE, exits::add);
        run.step(400);
        assertThat(run.walkers()).isEmpty();
        assertThat(exits)
                .hasSize(10)
                .allMatch(exit -> Math.abs(exit.seconds() - 6) < 0.05 && Math.abs(exit.metres() - 12) < 0.1);
        assertThat(run.world().metric("travelTime")).isCloseTo(6, within(0.05));
        assertThat(run.world().get(run.scenario().entity("line"), CountingLine.SPECIFIC_FLOW))
                .isCloseTo(0.4, within(1e-3));
    }

    /** The near one is behind a wall, and the middle one behind a marsh, until the input. */
    @ParameterizedTest
    @CsvSource({"9999, far", "30, near"})
    void aWalkerTakesTheQuickestWayAndNotTheNearestPlace(int opens, String expected) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 41, 41, """
        zones:
          wall: {rule: wall, at: [17.5, 20.5], size: [0.9, 37]}
          marsh: {rule: costly, cost: 9, at: [30, 26], size: [24, 4]}
          near: {at: [15.5, 20.5], radius: 1, with: {sink: {}}}
          middle: {at: [20.5, 30.5], radius: 1, with: {sink: {}}}
          far: {at: [36.5, 20.5], radius: 1, with: {sink: {}}}
        inputs: [{tick: %d, switchZone: {zone: wall, on: false}}]
        prefabs: {person: {walker: {speed: 0.5}, destination: [near, middle, far]}}
        spawns: {person: {prefab: person, at: [20.5, 20.5]}}
        """.formatted(opens));
        run.step(1200);
        assertThat(run.world().get(run.scenario().entity(expected), Sink.REMOVED))
                .isOne();
    }

    /** The long one has a pillar at its middle, which is further off than the small one is. */
    @Test
    void aWalkerMakesForTheNearestPartOfAZone() throws IOException {
        CrowdRun run = CrowdRun.of(folder, 30, 12, """
        zones:
          long: {at: [15, 1], size: [28, 2], with: {sink: {}}}
          pillar: {rule: wall, at: [15, 1], size: [3, 2]}
          small: {at: [2.5, 11], radius: 1, with: {sink: {}}}
        prefabs: {person: {walker: {}, destination: [small, long]}}
        spawns: {person: {prefab: person, at: [2.5, 4]}}
        """);
        run.step(30);
        assertThat(run.world().get(run.scenario().entity("long"), Sink.REMOVED)).isOne();
    }

    @ParameterizedTest
    @CsvSource({"countingLine, has no length", "sink, has no area"})
    void whatCouldNeverCountIsRefused(String component, String message) throws IOException {
        Outcome.of(
                        "check",
                        CrowdRun.file(
                                folder, 3, 3, "prefabs: {it: {" + component + ": {}}}\nspawns: {it: {prefab: it}}"))
                .assertBadInput("crowd.yaml:4:", message);
    }

    @Test
    void aQueueSpillsOverToAFurtherExit() {
        Scenario scenario = Scenario.fromLibrary("evacuation")
                .set("spawns.people.at", "{from: [14.4, 3.4], to: [23.4, 15.4]}")
                .load();
        World world = scenario.newWorld();
        scenario.run(world);
        assertThat(world.metric("exits")).isEqualTo(200);
        assertThat(world.get(scenario.entity("west"), Sink.REMOVED)).isBetween(50, 100);
    }
}
