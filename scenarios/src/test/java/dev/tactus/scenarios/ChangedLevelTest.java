package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A save is restored into a level that has been edited since. It is judged from the trace and the map's text. */
class ChangedLevelTest {
    private static final String SCENARIO = """
            version: 1
            map: yard.map
            plugins: {navigation: {budgetExpansions: 64}}
            prefabs:
              courier: {walker: {}, goal: {x: 23.5, z: 5.5}}
              idler: {walker: {}}
            spawns:
              couriers: {prefab: courier, count: 60, at: {from: [0, 0], to: [16, 11]}}
              idlers: {prefab: idler, count: 30, at: {from: [0, 0], to: [16, 11]}}
            """;

    @TempDir
    Path folder;

    /** Posts, and in some columns a wall with a gap at one end. */
    private List<String> writeMap(int width, int... walls) throws IOException {
        List<String> rows = IntStream.range(0, 11)
                .mapToObj(z -> IntStream.range(0, width)
                        .mapToObj(x ->
                                (IntStream.of(walls).anyMatch(wall -> wall == x) && z > 1) || (x % 4 == 1 && z % 3 == 1)
                                        ? "@"
                                        : ".")
                        .collect(Collectors.joining()))
                .toList();
        Files.writeString(
                folder.resolve("yard.map"),
                "type octile\nheight 11\nwidth " + width + "\nmap\n" + String.join("\n", rows));
        return rows;
    }

    @ParameterizedTest
    @CsvSource({"2, 24", "40, 24", "40, 30"})
    void everyoneLeavesTheNewWallsAndNobodyWalksIntoThem(int savedAt, int width) throws IOException {
        Path file = Files.writeString(folder.resolve("yard.yaml"), SCENARIO);
        Path save = folder.resolve("save");
        writeMap(24);
        Outcome.of("run", file, "--ticks", savedAt, "--save", save).result();
        List<String> map = writeMap(width, 7, 11, 19);
        Outcome.of("run", file, "--restore", save).assertBadInput("another \"tactus.map\"", "--accept-changes");
        Path trace = folder.resolve("trace.csv");
        Outcome.of("run", file, "--restore", save, "--accept-changes", "--ticks", 600, "--trace", trace)
                .result();

        Map<String, Boolean> inWall = new HashMap<>();
        int caught = 0;
        for (String line : Files.readAllLines(trace).stream().skip(1).toList()) {
            String[] row = line.split(",");
            float x = Float.parseFloat(row[3]);
            float z = Float.parseFloat(row[5]);
            boolean blocked = map.get((int) z).charAt((int) x) == '@';
            Boolean before = inWall.put(row[1], blocked);
            if (before == null && blocked) caught++;
            assertThat(blocked && Boolean.FALSE.equals(before))
                    .as("entered a wall: " + line)
                    .isFalse();
            if (Integer.parseInt(row[0]) == savedAt + 600 && row[2].equals("courier")) {
                assertThat(Math.hypot(x - 23.5, z - 5.5)).as(line).isLessThan(0.01);
            }
        }
        assertThat(caught).isGreaterThan(3);
        assertThat(inWall).doesNotContainValue(true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plugins.navigation.lanes=3",
                "plugins.decisions={}",
                "map.heights={height: 1}",
                "map.cellSize=1.1"
            })
    void aReleasedSnapshotWithSearchesUnderWayTakesAPatch(String patch) {
        Path library = Path.of("src/test/released/1/library");
        String result = Outcome.of(
                        "run",
                        library.resolve("crowd.yaml"),
                        "--restore",
                        library.resolve("crowd.snapshot"),
                        "--accept-changes",
                        "--set",
                        patch,
                        "--set",
                        "stop.planned=all(route.status != 'pending')")
                .result();
        assertThat(result).contains("stopped by \"planned\"", "40 entities");
    }

    @Test
    void aBestiaryThatLacksWhatABattleUsesIsRefused() throws IOException {
        String battle = """
                version: 1
                plugins: [battles]
                bestiary:
                  skills: {bite: {effect: damage, power: 1}}
                  species: {wisp: {type: sprite, hp: 50, skills: [bite]}}
                  classes: {soldier: {hp: 130, skills: [bite]}}
                prefabs: {fight: {battle: {playerClass: soldier}, monster: [{species: wisp}]}}
                spawns: {fight: {prefab: fight}}
                """;
        Path save = folder.resolve("save");
        Outcome.of("run", Files.writeString(folder.resolve("a.yaml"), battle), "--ticks", 2, "--save", save)
                .result();
        Path patched = Files.writeString(folder.resolve("a.yaml"), battle.replace("wisp", "imp"));
        Outcome.of("run", patched, "--restore", save, "--accept-changes").assertBadInput("the species \"wisp\"");
    }
}
