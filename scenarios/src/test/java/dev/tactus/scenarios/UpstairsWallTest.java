package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.ecs.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A place in an upstairs wall has no floor, although there is one a storey below it. */
class UpstairsWallTest {
    /** Two floors of 10 by 10 m that a ramp joins, and a wall at x = 5 across the upper one. */
    private static final String HOUSE = """
        v 0 0 0
        v 10 0 0
        v 10 0 10
        v 0 0 10
        f 1 2 3 4
        v 0 3 0
        v 10 3 0
        v 10 3 10
        v 0 3 10
        f 5 6 7 8
        v 5 3 0
        v 5 3 10
        v 5 6 10
        v 5 6 0
        f 9 10 11 12
        v 0 0 20
        v 10 0 20
        f 4 3 14 13
        v 3 3 10
        v 3 0 17
        v 0 0 17
        f 8 15 16 17
        """;

    @TempDir
    Path folder;

    private Path file(String rest) throws IOException {
        Files.writeString(folder.resolve("house.obj"), HOUSE);
        return Files.writeString(
                folder.resolve("house.yaml"),
                "version: 1\nmap: house.obj\nplugins: [avoidance, destinations, flow, wander]\n" + rest);
    }

    private double lowestIn(int ticks, String rest) throws IOException {
        try (World world = Scenario.fromFile(file(rest + "metrics: {low: 'lowest(min(position.y, walker))'}"))
                .load()
                .newWorld()) {
            while (world.tick() < ticks) world.step();
            return world.metric("low");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{from: [1, 3, 1], to: [9, 3, 9]}", "{polygon: [[1, 1], [9, 1], [9, 9], [1, 9]], y: 3}"})
    void nobodyOfAnUpstairsSpawnStartsDownstairs(String area) throws IOException {
        assertThat(lowestIn(
                        1, "prefabs: {p: {walker: {}}}\nspawns: {up: {prefab: p, count: 1000, at: " + area + "}}\n"))
                .isEqualTo(3);
    }

    @Test
    void aPlaceHighUpInARoomIsOnItsFloor() throws IOException {
        assertThat(
                        lowestIn(
                                1,
                                "prefabs: {p: {walker: {}}}\nspawns: {p: {prefab: p, at: {from: [4.99, 2.3, 4], to: [5.01, 2.3, 6]}}}\n"))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"destination: [balcony]", "wander: {zone: balcony, pause: 0}"})
    void theGroundUnderAZoneThatOverhangsIsNoPartOfIt(String way) throws IOException {
        assertThat(lowestIn(900, """
            zones: {balcony: {at: [3.8, 3, 11], size: [1.4, 8], height: 2}}
            prefabs: {p: {walker: {}, avoidance: {}, %s}}
            spawns: {up: {prefab: p, count: 3, at: {from: [3, 3, 1], to: [4, 3, 3]}}}
            """.formatted(way))).isEqualTo(3);
    }

    @Test
    void aFixedSpawnThereIsRefused() throws IOException {
        Outcome.of("check", file("prefabs: {p: {walker: {}}}\nspawns: {up: {prefab: p, at: [5.05, 3, 5]}}"))
                .assertBadInput("house.yaml:5:", "is on no floor");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        goal: {x: 5, y: 3, z: 5}   | 3
        goal: {x: 5, y: 4.2, z: 5} | 3
        goal: {target: bell}       | 3
        flow: {lure: bell}         | 3
        destination: [office]      | 3
        wander: {zone: office, pause: 0} | 3
        goal: {x: 5, y: 0, z: 5}   | 0
        """)
    void aWalkerGoesDownstairsOnlyForAGoalThatIsThere(String way, double lowest) throws IOException {
        assertThat(lowestIn(900, """
            zones: {office: {at: [5, 3, 5], size: [1.4, 4], height: 2.5}}
            prefabs: {bell: {lure: {}}, p: {walker: {}, %s}}
            spawns: {bell: {prefab: bell, at: [5, 3, 5]}, up: {prefab: p, count: 5, at: [2, 3, 5]}}
            """.formatted(way))).isCloseTo(lowest, within(0.01));
    }
}
