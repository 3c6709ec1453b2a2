package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.companion.Companion;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.FloatField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Features that must work together, and a level that is made of copies. */
class TownTest {
    private static final String ROUND = """
        version: 1
        map: library:meadow.map
        plugins: [patrols, wander, decisions]
        decisions: {import: library:decisions.json, alone: ""}
        prefabs:
          round: {waypoint: [{x: 5, z: 5}, {x: 12, z: 5}]}
          guard:
            ROUTINE
            notices: [thieves]
            sight: {range: 9, loseRange: 9, fieldOfView: 360}
            memory: {seconds: 1}
            mind: {personality: hostile}
          thief: {team: {name: thieves}}
        spawns:
          guard: {prefab: guard, at: [8, 5]}
          thief: {prefab: thief, at: [50, 50]}
          round: {prefab: round}
        inputs:
          - {tick: 150, teleport: {entity: thief, x: 9, z: 12}}
          - {tick: 300, teleport: {entity: thief, x: 50, z: 50}}
        """;

    @TempDir
    Path folder;

    private static DoubleSummaryStatistics watch(World world, int until, FloatField axis) {
        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        for (; world.tick() < until; world.step()) seen.accept(world.get(1, axis));
        return seen;
    }

    @ParameterizedTest
    @ValueSource(strings = {"patrol: {end: back}", "wander: {radius: 2.5}"})
    void aGuardLeavesItsRoutineForAChaseAndTakesItUpAgain(String routine) throws IOException {
        Path file = Files.writeString(folder.resolve("round.yaml"), ROUND.replace("ROUTINE", routine));
        try (World world = Scenario.fromFile(file).load().newWorld(builder -> builder.checked(true))) {
            DoubleSummaryStatistics before = watch(world, 150, Position.X);
            assertThat(before.getMax() - before.getMin()).isGreaterThan(2);
            watch(world, 240, Position.Z);
            DoubleSummaryStatistics beside = watch(world, 300, Position.Z);
            assertThat(beside.getMax()).as("it stays with the thief").isEqualTo(beside.getMin());
            assertThat(world.get(1, Position.Z)).isGreaterThan(8.5f);
            watch(world, 700, Position.Z);
            assertThat(watch(world, 850, Position.Z).getMax()).isLessThan(8);
            DoubleSummaryStatistics after = watch(world, 1100, Position.X);
            assertThat(after.getMax() - after.getMin()).isGreaterThan(2);
        }
    }

    @Test
    void eachCopyOfTheMapHasItsOwnPeopleAndPairs() {
        Scenario town = Scenario.fromLibrary("town").set("scale", "3").load();
        try (World world = town.newWorld()) {
            for (int copy = 0; copy < 3; copy++) {
                long porter = town.entity("porters[" + (20 * copy + 7) + "]");
                assertThat(world.get(porter, Companion.LEADER))
                        .isEqualTo(town.entity("couriers[" + (20 * copy + 7) + "]"));
                assertThat(world.get(porter, Position.X) - 128 * copy).isBetween(43f, 47f);
                assertThat(world.get(town.entity("wallRound[" + copy + "]"), Position.X))
                        .isEqualTo(128f * copy);
                for (int thief = 0; thief < 25; thief++) {
                    assertThat(world.get(town.entity("thieves[" + (25 * copy + thief) + "]"), Position.X) - 128 * copy)
                            .isBetween(0f, 128f);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 20, 25})
    void aLinkStaysInItsCopyWhateverTheCounts(int couriers) {
        Scenario town = Scenario.fromLibrary("town")
                .set("scale", "3")
                .set("spawns.couriers.count", Integer.toString(couriers))
                .load();
        try (World world = town.newWorld()) {
            for (int copy = 0; copy < 3; copy++) {
                for (int porter = 0; porter < 20; porter++) {
                    assertThat(world.get(town.entity("porters[" + (20 * copy + porter) + "]"), Companion.LEADER))
                            .isEqualTo(town.entity("couriers[" + (couriers * copy + porter % couriers) + "]"));
                }
            }
        }
    }

    @Test
    void everyFeatureIsAtWorkInTheTown() {
        Scenario town = Scenario.fromLibrary("town").load();
        try (World world = town.newWorld()) {
            assertThat(town.runFor(world, 450).status()).isEqualTo(Ending.Status.OK);
            assertThat(List.of("arrivals", "caught", "pointsReached", "objectsUsed", "footfalls", "bytesPerSecond"))
                    .allMatch(metric -> world.metric(metric) > 0);
        }
    }
}
