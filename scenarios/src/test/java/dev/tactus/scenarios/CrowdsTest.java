package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.motion.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How walkers of either model get on among others, judged by their positions. */
class CrowdsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"nimble, 5", "nimble, 15", "pedestrian, 5"})
    void aWalkerGoesRoundARowOfStanders(String model, int standers) throws IOException {
        String row = IntStream.range(0, standers)
                .mapToObj(i -> "[12.5, " + (10.5 + 0.7 * (i - (standers - 1) / 2.0)) + "]")
                .collect(Collectors.joining(", "));
        CrowdRun run = CrowdRun.of(folder, 24, 21, """
        prefabs:
          sentry: {walker: {}, avoidance: {yielding: 0}}
          courier: {walker: {}, avoidance: {model: %s}, goal: {x: 20.5, z: 10.5}}
        spawns: {sentries: {prefab: sentry, at: [%s]}, courier: {prefab: courier, at: [3.5, 10.5]}}
        """.formatted(model, row));
        run.stepApart(450);
        assertThat(run.at("courier").x()).isCloseTo(20.5f, within(0.1f));
        assertThat(run.at("sentries[2]").x()).isEqualTo(12.5f);
    }

    @ParameterizedTest
    @CsvSource({"nimble, 30", "nimble, 200", "pedestrian, 30", "pedestrian, 200"})
    void anyNumberSentToOnePlaceComeToRestRoundIt(String model, int count) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 30, 30, """
        prefabs: {guest: {walker: {}, avoidance: {model: %s}, goal: {x: 15.5, z: 15.5}}}
        spawns: {guests: {prefab: guest, count: %d, at: anywhere}}
        """.formatted(model, count));
        run.step(1200);
        Map<Long, Position> rested = run.walkers();
        run.stepApart(90);
        assertThat(run.walkers()).isEqualTo(rested);
        // They would fill a third of a disc of this radius.
        double radius = 0.3 * Math.sqrt(3 * count);
        assertThat(rested.values()).allMatch(at -> Math.hypot(at.x() - 15.5, at.z() - 15.5) < radius);
        assertThat(run.world().metric("arrivals")).isEqualTo(count);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 9, 10})
    void noneIsLeftPushingInsideAPackedCrowd(int seed) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 30, 30, """
        seed: %d
        prefabs: {guest: {walker: {}, avoidance: {}, goal: {x: 15.5, z: 15.5}}}
        spawns: {guests: {prefab: guest, count: 200, at: anywhere}}
        metrics: {resting: count(route.status == "arrived")}
        """.formatted(seed));
        run.step(600);
        assertThat(run.world().metrics()).containsEntry("resting", 200.0).containsEntry("arrivals", 200.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nimble", "pedestrian"})
    void aStanderStepsAsideForAFastCartWhichNeedNotBrake(String model) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 60, 9, """
        prefabs:
          cart: {walker: {speed: 15}, goal: {x: 58, z: 4.5}, avoidance: {yielding: 0}}
          idler: {walker: {speed: 1.4}, avoidance: {model: %s}}
        spawns: {cart: {prefab: cart, at: [2, 4.5]}, idler: {prefab: idler, at: [30, 4.55]}}
        """.formatted(model));
        run.stepApart(114);
        assertThat(run.at("cart").x()).isCloseTo(58, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10, 30, 120})
    void bodiesOfAnySizeSpeedAndModelKeepApartAtAnyRate(int rate) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 16, 16, """
        rate: %d
        zones: {block: {rule: wall, at: [8, 8], size: [2, 4]}}
        prefabs:
          nimble: {wander: {}, avoidance: {}}
          person: {wander: {}, avoidance: {model: pedestrian}}
          giant: {wander: {}, body: {radius: 1}, avoidance: {yielding: 0}}
        spawns:
          giants: {prefab: giant, count: 2, at: anywhere}
          nimble: {prefab: nimble, count: 40, at: anywhere, vary: {body.radius: [0.1, 0.5], walker.speed: [0.5, 8]}}
          people: {prefab: person, count: 30, at: anywhere, vary: {body.radius: [0.12, 0.25], walker.speed: [1, 2]}}
        """.formatted(rate));
        run.stepApart(20 * rate);
        assertThat(run.world().metric("arrivals")).isGreaterThan(20);
    }

    @ParameterizedTest
    @CsvSource({"nimble, right, 1", "nimble, left, -1", "pedestrian, right, 1", "pedestrian, left, -1"})
    void walkersKeepToTheSideThatTheyAreGiven(String model, String side, int towardsZ) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 20, 9, """
        prefabs:
          east: {walker: {speed: 1.5}, avoidance: {model: %s, side: %s}, goal: {x: 19, z: 4.5}}
          west: {extends: east, goal: {x: 1}}
        spawns: {east: {prefab: east, at: [1, 4.5]}, west: {prefab: west, at: [19, 4.5]}}
        """.formatted(model, side));
        while (run.at("east").x() < run.at("west").x() && run.world().tick() < 400) run.stepApart(1);
        assertThat(towardsZ * (run.at("east").z() - run.at("west").z())).isGreaterThan(0.5f);
    }

    @ParameterizedTest
    @CsvSource({"500, 30.5, 1", "10, 30.5, 1", "40, 0.5, 1", "5, 30.5, 0"})
    void aPileOnOneSpotSpreadsOut(int count, double at, int yielding) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 60, 60, """
        prefabs: {idler: {walker: {}, avoidance: {yielding: %d}}}
        spawns: {pile: {prefab: idler, count: %d, at: [%s, %3$s]}}
        """.formatted(yielding, count, at));
        run.step(600);
        assertThat(run.closest()).isGreaterThan(0.9);
    }

    /** All have their shortest way through the northern door, and the southern one is 10 m further. */
    @ParameterizedTest
    @ValueSource(strings = {"nimble", "pedestrian"})
    void someOfAQueueGoRoundByAnotherDoor(String model) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 40, 20, """
        zones:
          north: {rule: wall, at: [15.5, 2], size: [0.9, 3.9]}
          middle: {rule: wall, at: [15.5, 10], size: [0.9, 9.9]}
          south: {rule: wall, at: [15.5, 18], size: [0.9, 3.9]}
          out: {at: [26, 4], size: [2, 6], with: {sink: {}}}
        prefabs: {person: {body: {radius: 0.2}, walker: {speed: 1.34}, avoidance: {model: %s}, goal: {x: 26, z: 4}}}
        spawns: {people: {prefab: person, count: 160, at: {from: [1, 0], to: [14, 9]}}}
        """.formatted(model));
        Map<Long, Boolean> bySouth = new HashMap<>();
        while (!run.walkers().isEmpty() && run.world().tick() < 4000) {
            run.step(3);
            run.walkers().forEach((walker, at) -> {
                if (at.x() > 15.5) bySouth.putIfAbsent(walker, at.z() > 10);
            });
        }
        assertThat(bySouth).hasSize(160);
        assertThat(bySouth.values().stream().filter(south -> south).count()).isBetween(20L, 80L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nimble", "pedestrian"})
    void thoseWhoAreCaughtByAGateLeaveItWithoutPassingThroughOthers(String model) throws IOException {
        CrowdRun run = CrowdRun.of(folder, 12, 8, """
        zones: {gate: {rule: wall, at: [6, 4], size: [1.9, 7.9], on: false}}
        inputs: [{tick: 5, switchZone: {zone: gate, on: true}}]
        prefabs: {idler: {walker: {}, avoidance: {model: %s}}}
        spawns: {idlers: {prefab: idler, count: 45, at: {from: [3, 0], to: [9, 8]}}}
        """.formatted(model));
        run.stepApart(240);
        assertThat(run.walkers().values()).allMatch(at -> Math.abs(at.x() - 6) > 1.25);
    }

    @Test
    void followersOfAFlowPassANarrowDoorWithoutLockingUp() throws IOException {
        String wall = "'" + ".".repeat(20) + "#" + ".".repeat(19) + "', ";
        Path file = Files.writeString(folder.resolve("flow.yaml"), """
        version: 1
        rate: 15
        plugins: [avoidance, study, flow]
        map: {cellSize: 0.5, rows: [%s]}
        zones: {door: {rule: floor, at: [10.25, 5], size: [1, 1]}, out: {at: [19, 5], size: [2, 2], with: {sink: {}}}}
        prefabs:
          bell: {lure: {}}
          person: {body: {radius: 0.25}, walker: {speed: 1.4}, avoidance: {model: pedestrian}, flow: {lure: bell}}
        spawns: {bell: {prefab: bell, at: [19, 5]}, people: {prefab: person, count: 60, at: {from: [1, 1], to: [9, 9]}}}
        """.formatted(wall.repeat(20)));
        Scenario scenario = Scenario.fromFile(file).load();
        CrowdRun run = new CrowdRun(scenario, scenario.newWorld());
        run.stepApart(15 * 75);
        assertThat(run.walkers()).isEmpty();
    }

    @Test
    void randomPlacesLeaveRoomEvenWhereThereAreFewerNodesThanWalkers() throws IOException {
        CrowdRun run = CrowdRun.of(folder, 12, 12, """
        prefabs: {person: {body: {radius: 0.2}, avoidance: {}}, statue: {body: {radius: 1.5}, walker: {}}}
        spawns:
          people: {prefab: person, count: 250, at: {from: [1, 1], to: [11, 11]}}
          statue: {prefab: statue, at: [6, 6]}
        """);
        assertThat(run.closest()).isGreaterThanOrEqualTo(0.9999);
        assertThat(run.walkers().values()).allMatch(at -> Math.max(Math.abs(at.x() - 6), Math.abs(at.z() - 6)) <= 5);
    }
}
