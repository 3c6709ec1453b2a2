package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.character.Runner;
import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.Link;
import dev.tactus.components.map.BakeSettings;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.perception.Seen;
import dev.tactus.components.rig.LimbState;
import dev.tactus.components.study.Exited;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Component;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Role;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.systems.level.HostLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Features on storeys, judged by positions and events against the level's boxes. */
class StoreysTest extends OnBlocks {
    @ParameterizedTest
    @ValueSource(ints = {1, 10, 60})
    void aGoalRightAboveIsReachedByTheStairs(int rate) throws IOException {
        load("navigation", "rate: " + rate + "\n" + COURIER);
        assertThat(run(14)).anyMatch(at -> at.y() > 1 && at.y() < 2 && at.z() < 3);
        assertAt(1, 18, 3, 10, 1e-3);
    }

    @Test
    void aRunnerTakesThemToo() throws IOException {
        load("characters", COURIER.replace("walker:", "runner: {}, walker:"));
        run(14);
        assertAt(1, 18, 3, 10, 1e-2);
    }

    @Test
    void aJumpEndsAtTheCeiling() throws IOException {
        load(
                "characters",
                "prefabs: {r: {runner: {jumpSpeed: 12}}}\nspawns: {r: {prefab: r, at: [15, 6]}}\ninputs: [{tick: 5, steer: {runner: r, jump: true}}]");
        double highest = 0;
        while (world.tick() < 90) {
            world.step();
            highest = Math.max(highest, world.get(1, Position.Y));
        }
        assertThat(highest).isCloseTo(2.8 - world.get(1, Runner.HEIGHT), within(1e-3));
        assertAt(1, 15, 0, 6, 1e-3);
    }

    @Test
    void aShelterUpstairsIsReachedByTheStairs() throws IOException {
        load("decisions", """
                decisions:
                  actions: {hide: {movement: hide, reach: 20, seconds: 60, patience: 60}}
                  presets: {afraid: {hide: 1}}
                  relations: {fearful: afraid}
                  personalities: {timid: [fearful]}
                prefabs:
                  hare: {sight: {}, memory: {seconds: 60}, mind: {personality: timid}}
                  fox: {team: {name: foxes}}
                  den: {shelter: {radius: 0.1}}
                spawns: {hare: {prefab: hare, at: [15, 8]}, fox: {prefab: fox, at: [5, 10]}, den: {prefab: den, at: [18, 3, 10]}}
                """);
        run(20);
        assertAt(1, 18, 3, 10, 0.2);
    }

    @Test
    void aFlowLeadsUpstairs() throws IOException {
        load(
                "flow",
                "prefabs: {f: {walker: {}, flow: {lure: bell}}, bell: {lure: {reach: 1}}}\nspawns: {f: {prefab: f, at: [18, 10]}, bell: {prefab: bell, at: [18, 3, 10]}}");
        run(14);
        assertAt(1, 18, 3, 10, 1.01);
    }

    @Test
    void twoOnDifferentFloorsNeitherMeetNorSeeEachOther() throws IOException {
        load("avoidance, perception", """
                prefabs:
                  low: {walker: {}, avoidance: {}, goal: {x: 19, z: 8}, team: {name: a}, sight: {fieldOfView: 360}, notices: [a]}
                  high: {extends: low, goal: {x: 12, y: 3, z: 8}}
                spawns: {low: {prefab: low, at: [12, 8]}, high: {prefab: high, at: [19, 3, 8]}}
                """);
        List<Seen> seen = new ArrayList<>();
        world.onEvent(Seen.TYPE, seen::add);
        assertThat(run(4)).allMatch(at -> at.z() == 8);
        assertThat(seen).isEmpty();
        world.set(1, new Position(19, 3, 8));
        run(1);
        assertThat(seen).isNotEmpty();
    }

    @Test
    void raysMeetWhatBruteForceFinds() {
        NavQuery nav =
                HostLevel.of(Meshes.bake(level.triangles(), BakeSettings.USUAL)).query();
        SplittableRandom random = new SplittableRandom(4);
        Supplier<Vector3f> points =
                () -> new Vector3f(random.nextFloat(20), random.nextFloat(0.1f, 5), random.nextFloat(12));
        for (int i = 0; i < 2000; i++) {
            Vector3f from = points.get();
            Vector3f to = points.get();
            double expected = level.firstHit(from, to);
            if (Math.min(expected, Math.abs(1 - expected)) < 2e-3) continue;
            assertThat(nav.ray(from.x, from.y, from.z, to.x, to.y, to.z))
                    .as("%s to %s", from, to)
                    .isCloseTo(expected, within(1e-4));
            assertThat(nav.isVisible(to.x, to.y, to.z, from.x, from.y, from.z)).isEqualTo(expected > 1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nimble", "pedestrian"})
    void aCrowdLeavesDownTheStairsAndIsCountedOnItsOwnFloor(String model) throws IOException {
        load("avoidance, study, destinations", """
                zones: {exit: {at: [17, 0, 10], size: [3, 3], height: 2, with: {sink: {}}}}
                prefabs:
                  person: {walker: {speed: 1.34}, body: {radius: 0.2}, avoidance: {model: %s}, destination: [exit]}
                  line: {countingLine: {z: 12}}
                spawns:
                  people: {prefab: person, count: 60, at: {from: [12, 3, 0], to: [20, 3, 12]}}
                  upper: {prefab: line, at: [10, 3, 0]}
                metrics: {upstairs: sum(countingLine.backward - countingLine.forward)}
                """.formatted(model));
        List<Exited> exits = new ArrayList<>();
        world.onEvent(Exited.TYPE, exits::add);
        run(90);
        assertThat(exits).hasSize(60).allMatch(exit -> exit.metres() > 20);
        assertThat(world.metric("upstairs")).isEqualTo(60);
    }

    @Test
    void aZoneWithAHeightLeavesTheOtherStoreyAlone() throws IOException {
        load("navigation", COURIER + "zones: {bar: {rule: wall, at: [14, 3, 6], size: [1, 14], height: 3}}");
        run(14);
        assertThat(world.get(1, Route.TYPE).outcome()).isEqualTo(Outcome.CLOSEST);
        assertAt(1, 18, 0, 10, 0.01);
        NavQuery nav = HostLevel.of(world).query();
        assertThat(nav.isVisible(12, 1, 6, 16, 1, 6)).isTrue();
        assertThat(nav.ray(12, 4, 6, 16, 4, 6)).isCloseTo(0.375, within(1e-6));
    }

    @Test
    void oneWaitsAtADoorUntilItOpens() throws IOException {
        load("navigation", COURIER.replace("speed: 3", "speed: 3, unreachable: wait-at-door") + """
                zones: {door: {rule: wall, at: [14, 3, 6], size: [1, 14], height: 3}}
                inputs: [{seconds: 15, switchZone: {zone: door, on: false}}]
                """);
        run(14);
        assertThat(world.get(1, Position.X)).isBetween(13.1f, 13.2f);
        assertThat(world.get(1, Position.Y)).isEqualTo(3);
        run(5);
        assertAt(1, 18, 3, 10, 1e-3);
    }

    @Test
    void oneThatAZoneComesDownOnWalksOut() throws IOException {
        load(
                "navigation",
                "prefabs: {w: {walker: {}}}\nspawns: {w: {prefab: w, at: [15, 3, 6.5]}}\nzones: {z: {rule: excluded, at: [15, 6], radius: 2}}");
        run(2);
        Position at = world.get(1, Position.TYPE);
        assertThat(Math.hypot(at.x() - 15, at.z() - 6)).isBetween(2.3, 2.4);
        assertThat(at.y()).isEqualTo(3);
    }

    @Test
    void aWideBodyStaysBelowStairsThatAreTooNarrow() throws IOException {
        load("navigation", COURIER.replace("walker:", "body: {radius: 1.1}, walker:"));
        assertThat(run(10)).allMatch(at -> at.y() == 0);
        assertThat(world.get(1, Route.TYPE).outcome()).isEqualTo(Outcome.CLOSEST);
    }

    @Test
    void aRunnerTakesAnyStepThatItsRouteHas() throws IOException {
        level = new Blocks().add(0, 20, -0.2, 0, 0, 12).add(8, 12, 0, 0.39, 0, 12);
        load(
                "characters",
                "prefabs: {r: {runner: {}, walker: {}, goal: {x: 18, z: 6}}}\nspawns: {r: {prefab: r, at: [2, 6]}}");
        while (world.tick() < 240) world.step();
        assertAt(1, 18, 0, 6, 1e-2);
    }

    @Test
    void aFlowGoesRoundCornersFromAnySide() throws IOException {
        level = new Blocks().add(0, 20, -0.2, 0, 0, 12).add(8, 12, 0, 3, 2, 10);
        load(
                "flow",
                "prefabs: {f: {walker: {}, flow: {lure: bell}}, bell: {lure: {reach: 1}}}\nspawns: {f: {prefab: f, count: 60, at: anywhere}, bell: {prefab: bell, at: [13, 6]}}");
        run(10);
        bodies().forEach(body -> assertAt(body, 13, 0, 6, 1.01));
    }

    @Test
    void aRestoreGoesOnAlikeAmidMovingZonesLinksAndSlicedSearches() throws IOException {
        Scenario busy = scenario(
                        "{navigation: {budgetExpansions: 64, lanes: 16}, avoidance: {}, wander: {}, flow: {}}", """
                prefabs:
                  person: {walker: {}, avoidance: {}, wander: {}, agentClass: {name: person}}
                  follower: {extends: person, flow: {lure: bell}}
                  bell: {walker: {speed: 1}, wander: {}, lure: {agentClass: person, range: 6}}
                  fence: {walker: {speed: 1}, wander: {pause: 3}, zone: {rule: excluded, radius: 1, height: 2}, appliesTo: [person]}
                  mud: {extends: fence, zone: {rule: costly, cost: 3, radius: 2}}
                links: {ladder: {kind: ladder, at: [8, 0, 10], to: [9, 3, 10]}}
                spawns:
                  people: {prefab: person, count: 20, at: anywhere}
                  followers: {prefab: follower, count: 5, at: anywhere}
                  bell: {prefab: bell, at: anywhere}
                  fence: {prefab: fence, at: anywhere}
                  mud: {prefab: mud, at: anywhere}
                """)
                .load();
        world = busy.newWorld();
        World other = busy.newWorld();
        Snapshot snapshot = new Snapshot();
        for (int round = 0; round < 60; round++) {
            world.set(busy.entity("ladder"), Link.ON, round % 7 != 6);
            world.save(snapshot);
            other.restore(snapshot);
            for (int tick = 0; tick < 11; tick++) {
                world.step();
                other.step();
                assertThat(other.hash()).as("tick %d", world.tick()).isEqualTo(world.hash());
            }
            for (int tick = 0; tick < 5; tick++) other.step();
        }
        assertThat(world.metric("waitingRate")).isPositive();
        assertThat(world.metric("zoneViolations")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"2.2, true", "2.3, false"})
    void aTallBodyGoesRoundALowLintel(float height, boolean passes) throws IOException {
        level = new Blocks()
                .add(0, 20, -0.2, 0, 0, 12)
                .add(10, 10.2, 0, 4, 0, 1)
                .add(10, 10.2, 2.2, 4, 1, 4)
                .add(10, 10.2, 0, 4, 4, 9);
        load(
                "navigation",
                "prefabs: {w: {walker: {}, body: {height: " + height
                        + "}, goal: {x: 18, z: 2.5}}}\nspawns: {w: {prefab: w, at: [2, 2.5]}}");
        assertThat(run(10).stream().allMatch(at -> at.z() == 2.5)).isEqualTo(passes);
        assertAt(1, 18, 0, 2.5f, 1e-3);
    }

    /** The short way is over a ridge of 31°, and the long one over steps. */
    @ParameterizedTest
    @CsvSource({"33, true", "29, false"})
    void aClassKeepsOffSlopesThatAreTooSteepForItAndTakesSteps(float maxSlope, boolean climbs) throws IOException {
        level = new Blocks()
                .add(0, 20, -0.2, 0, 0, 12)
                .add(8, 12, 0, 0.2, 8, 12)
                .add(9, 11, 0, 0.4, 8, 12);
        ScenarioLoader loader = scenario(
                "navigation",
                "prefabs: {w: {walker: {}, agentClass: {maxSlope: " + maxSlope
                        + "}, goal: {x: 18, z: 2}}}\nspawns: {w: {prefab: w, at: [2, 2]}}");
        Files.writeString(
                folder.resolve("house.obj"),
                "v 8 0 0\nv 8 0 8\nv 10 1.2 8\nv 10 1.2 0\nf -4 -3 -2 -1\nv 12 0 0\nv 12 0 8\nf -4 -3 -2 -1\n",
                StandardOpenOption.APPEND);
        world = loader.load().newWorld();
        float highest = 0;
        while (world.tick() < 300) {
            world.step();
            highest = Math.max(highest, world.get(1, Position.Y));
        }
        assertThat(highest).isCloseTo(climbs ? 1.2f : 0.4f, within(0.04f));
        assertAt(1, 18, 0, 2, 1e-3);
    }

    @Test
    @SuppressWarnings("try") // The server lasts for the block.
    void aClientHearsMostOfThoseOnItsOwnFloor() throws IOException {
        load("navigation, replication", """
                replication: {maxHigh: 1}
                prefabs:
                  player: {viewer: {}, body: {}}
                  below: {networked: {}, walker: {speed: 0.5}, goal: {x: 15, z: 11}}
                  beside: {extends: below, goal: {x: 17, y: 3, z: 11}}
                spawns: {player: {prefab: player, at: [15, 3, 6]}, below: {prefab: below, at: [15, 0, 5.5]}, beside: {prefab: beside, at: [17, 3, 5.5]}}
                """);
        SimulatedLink link = new SimulatedLink(1, new LinkConditions(0, 0));
        int[] updates = new int[4];
        float[] heights = new float[4];
        ReplicaListener listener = new ReplicaListener() {
            @Override
            public void changed(Replica replica, Component<?> type) {
                updates[(int) replica.entity()]++;
                heights[(int) replica.entity()] = replica.get(Position.TYPE).y();
            }
        };
        try (ReplicaServer server = ReplicaServer.attach(world, link.server(), token -> Role.PLAYER);
                ReplicaClient client = new ReplicaClient(link.connect(), "", List.of(), listener)) {
            while (world.tick() < 90) {
                world.step();
                link.advance(1 / 30.0);
                client.poll();
            }
        }
        assertThat(updates[3]).isGreaterThan(3 * updates[2]);
        assertThat(heights).containsExactly(0, 0, 0, 3);
    }

    @Test
    void feetStandOnTheSteps() throws IOException {
        load("ik", """
                ik: {modules: {footing: {modifiers: [footOnGround, pelvisOffset]}}}
                prefabs: {figure: {rigged: {rig: biped}, module: [footing]}}
                spawns: {onStairs: {prefab: figure, at: [6.1, 1.4, 2]}, below: {prefab: figure, at: [15, 0, 6]}}
                """);
        while (world.tick() < 60) world.step();
        for (int foot = 0; foot < 2; foot++) {
            LimbState limb = world.get(1, LimbState.LIST).get(foot);
            assertThat(limb.y() - world.get(2, LimbState.LIST).get(foot).y())
                    .isCloseTo(limb.x() < 6.1 ? 1.4f : 1.6f, within(0.02f));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            links: {l: {at: [8, 0, 10], to: [9, 5, 10]}} | is more than 0.75 m from any floor
            zones: {z: {rule: floor, at: [3, 3], radius: 1}} | cannot take a mesh's walls away
            ~prefabs: {w: {walker: {}}}\\nspawns: {w: {prefab: w, at: [30, 3]}}~ | is on no floor; move it, as to [19.6, 0, 3]
            ~prefabs: {w: {walker: {}}}\\nspawns: {w: {prefab: w, at: [0.2, 3]}}~ | so near a wall or an edge
            ~prefabs: {w: {walker: {}}}\\nspawns: {w: {prefab: w, at: {from: [30, 0], to: [40, 9]}}}~ | finds no floor with room
            """)
    void aMistakeIsRefused(String entry, String message) throws IOException {
        assertThatThrownBy(scenario("navigation", entry.replace("\\n", "\n"))::load)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.yaml:", message);
    }

    @Test
    void inTheKeepThievesClimbAndTheGiantStaysOutside() {
        level = Blocks.of(TextFile.fromLibrary("keep.obj").orElseThrow().text());
        world = Scenario.fromLibrary("keep").load().newWorld();
        Set<String> visits = new TreeSet<>();
        for (int second = 0; second < 120; second++) {
            run(1);
            for (long body : bodies()) {
                Position at = world.get(body, Position.TYPE);
                if (at.x() > 4 && at.x() < 20 && at.z() > 4 && at.z() < 20) {
                    visits.add(world.get(body, AgentClass.TYPE).name() + " " + Math.round(at.y() / 3.2));
                }
            }
        }
        assertThat(visits)
                .contains("guard 0", "guard 1", "guard 2", "thief 1", "thief 2")
                .noneMatch(visit -> visit.startsWith("giant"));
        assertThat(world.metric("raids")).isPositive();
    }
}
