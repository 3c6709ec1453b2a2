package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Walkers that stop short of a goal because others have it, and go on when it is free. */
class TakenGoalTest {
    @TempDir
    Path folder;

    static Stream<Arguments> waysToADoor() {
        return Stream.of("nimble", "pedestrian")
                .flatMap(model -> Stream.of(
                                "destination: [door]",
                                "destination: [sign]",
                                "goal: {x: 0.7, z: 5}",
                                "goal: {target: sign, reach: 0.1}",
                                "patrol: {path: way, end: stop}",
                                "flow: {lure: sign}")
                        .map(way -> Arguments.of(model, way)));
    }

    /** A door of 1.2 m lets some two a second through. */
    @ParameterizedTest
    @MethodSource("waysToADoor")
    void aCrowdDrainsThroughASmallSink(String model, String way) throws IOException {
        for (int seed = 0; seed < 3; seed++) {
            CrowdRun run = CrowdRun.of(folder, 10, 10, """
            seed: %d
            zones: {door: {at: [0.4, 5], size: [0.8, 1.2], with: {sink: {}}}}
            prefabs:
              sign: {lure: {reach: 0}}
              way: {waypoint: [{x: 0.6, z: 5}]}
              person: {body: {radius: 0.2}, walker: {speed: 1.34}, avoidance: {model: %s}, %s}
            spawns:
              sign: {prefab: sign, at: [0.5, 5]}
              way: {prefab: way}
              people: {prefab: person, count: 40, at: {from: [2, 1], to: [9, 9]}}
            """.formatted(seed, model, way));
            run.step(30 * 30);
            assertThat(run.walkers()).as("seed %d", seed).isEmpty();
        }
    }

    /** Two who stand on either side of it fill it, and neither is in it. */
    @ParameterizedTest
    @MethodSource("waysToADoor")
    @Tag("full")
    void aPackedCrowdDrainsThroughASinkThatIsNarrowerThanABody(String model, String way) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 14, 14, """
        zones: {door: {at: [7.5, 7.5], radius: 0.25, with: {sink: {}}}}
        prefabs:
          sign: {lure: {reach: 0}}
          way: {waypoint: [{x: 7.5, z: 7.5}]}
          person: {walker: {}, avoidance: {model: %s}, %s}
        spawns: {sign: {prefab: sign, at: [7.5, 7.5]}, way: {prefab: way}, people: {prefab: person, count: 80, at: anywhere}}
        """.formatted(model, way.replace("x: 0.7, z: 5", "x: 7.5, z: 7.5")));
        run.step(30 * 240);
        assertThat(run.walkers()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"nimble, 0", "pedestrian, 0", "nimble, 1", "pedestrian, 1"})
    void aQueueMovesUpToACounterAndEachArrivesOnce(String model, float reach) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 12, 12, """
        prefabs: {guest: {walker: {}, avoidance: {model: %s}, goal: {x: 6, z: 6, reach: %s}}}
        spawns: {guests: {prefab: guest, count: 30, at: anywhere}}
        """.formatted(model, reach));
        run.step(600);
        for (int left = 30; left > 0; left--) {
            Map.Entry<Long, Position> first =
                    Collections.min(run.walkers().entrySet(), Comparator.comparing(each -> distance(each.getValue())));
            // Those behind may have nudged it, by less than its width.
            assertThat(distance(first.getValue())).as("with %d left", left).isLessThan(reach + 0.6);
            run.world().despawn(first.getKey());
            run.step(120);
        }
        assertThat(run.world().metric("arrivals")).isEqualTo(30);
    }

    @Test
    void aClerkAtTheCounterHoldsNobodyBack() throws IOException {
        CrowdRun run = CrowdRun.of(folder, 12, 12, """
        prefabs: {clerk: {body: {}}, guest: {walker: {}, avoidance: {}, goal: {x: 6, z: 6, reach: 1}}}
        spawns: {clerk: {prefab: clerk, at: [6, 6]}, guests: {prefab: guest, count: 40, at: anywhere}}
        """);
        for (int round = 0; round < 20; round++) {
            run.step(300);
            run.walkers().forEach((guest, at) -> {
                if (distance(at) < 1.6) run.world().despawn(guest);
            });
        }
        assertThat(run.walkers()).isEmpty();
    }

    @Test
    void oneThatCannotGetThroughToAFreeGoalMostlyRests() throws IOException {
        String posts = IntStream.range(0, 8)
                .mapToObj(i -> "[" + (6 + 0.65 * Math.cos(i * Math.PI / 4)) + ", "
                        + (6 + 0.65 * Math.sin(i * Math.PI / 4)) + "]")
                .collect(Collectors.joining(", "));
        CrowdRun run = CrowdRun.of(folder, 12, 12, """
        prefabs: {post: {body: {radius: 0.2}}, guest: {walker: {}, avoidance: {}, goal: {x: 6, z: 6}}}
        spawns: {posts: {prefab: post, at: [%s]}, guest: {prefab: guest, at: [1, 6]}}
        metrics: {resting: total(count(route.status == "arrived"))}
        """.formatted(posts));
        run.step(6000);
        assertThat(run.world().metric("resting")).isGreaterThan(4500);
        assertThat(run.world().metric("arrivals")).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"nimble", "pedestrian"})
    void allComeToRestInsideAZoneThatHasRoom(String model) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 24, 10, """
        zones: {yard: {at: [20, 5], size: [6, 6]}}
        prefabs: {person: {body: {radius: 0.2}, walker: {speed: 1.34}, avoidance: {model: %s}, destination: [yard]}}
        spawns: {people: {prefab: person, count: 60, at: {from: [1, 3], to: [9, 7]}}}
        """.formatted(model));
        run.step(1800);
        Map<Long, Position> rested = run.walkers();
        run.stepApart(300);
        assertThat(rested.values()).hasSize(60).allMatch(at -> Math.abs(at.x() - 20) <= 3 && Math.abs(at.z() - 5) <= 3);
        assertThat(run.walkers()).isEqualTo(rested);
    }

    private static double distance(Position at) {
        return Math.hypot(at.x() - 6, at.z() - 6);
    }
}
