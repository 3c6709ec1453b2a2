package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.scenarios.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BadScenarioTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        radius: 0.2        | raduis: 0.2              | 9:12: unknown field "raduis" in body; did you mean "radius"?
        walker:            | wlaker:                  | 10:5: unknown component "wlaker"; did you mean "walker"?
        ticks: 40          | tick: 40                 | 2:1: unknown key "tick" in the scenario; did you mean "ticks"?
        ticks: 40          | ticks: many              | 2:8: ticks: expected a whole number, found "many"
        ticks: 40          | ticks: [40]              | 2:8: ticks: expected a single value, found a list
        radius: 0.2        | radius: .nan             | 9:20: body.radius: expected a finite number, found ".nan"
        radius: 0.2        | radius: NaN              | 9:20: body.radius: expected a finite number
        radius: 0.2        | radius: -1               | 9:20: body.radius: expected at least 0, found -1
        radius: 0.2        | radius: "0.2"            | 9:20: body.radius: expected a number or boolean without quotes
        radius: 0.2        | radius: 0.2, radius: 0.3 | 9:25: duplicate key "radius", first on line 9
        radius: 0.2        | radius: 0.7              | 16:29: spawn "first" at x 0.5, z 0.5 is so near a wall that its body of radius 0.7 m
        at: [0.5, 0.5]     | at: [2.5, 0.5]           | 16:29: spawn "first" at x 2.5, z 0.5 is in a wall (column 2, row 0)
        at: [0.5, 0.5]     | at: [1.9, 0.5]           | 16:29: spawn "first" at x 1.9, z 0.5 is so near a wall
        at: [0.5, 0.5]     | at: {x: 9, z: 1}         | 16:29: spawn "first" at x 9, z 1 is outside the map
        at: anywhere       | at: anywere              | 17:41: unknown place
        count: 3           | count: 16777216          | 17:34: count: expected 0 to 16777215
        count: 3           | count: 16777215          | 17:3: with this spawn there are 16777216 entities
        prefab: scout      | prefab: scuot            | 17:20: unknown prefab "scuot"; did you mean "scout"?
        extends: base      | extends: scout           | 13:14: prefabs extend each other in a circle: scout, scout
        extends: base      | wander: {}               | 13:5: "wander" belongs to plugin "wander"
        $pace              | $paec                    | 10:21: unknown param "paec"; did you mean "pace"?
        default: 3         | default: 11              | 4:33: param "pace": expected at most 10, found 11
        lanes: 2           | lanes: 0                 | 6:31: navigation.lanes: expected 1 to 64, found 0
        {navigation:       | {navigaton:              | 6:11: unknown plugin "navigaton"
        my yard.map        | missing.map              | 5:13: there is no map file at
        version: 1         | version: 2               | 1:10: the scenario has format version 2
        version: 1         | seed: 1                  | 1:1: the scenario has no format version
        {radius: 0.2}      | {radius: 0.2             | 10:11: bad YAML
        """)
    void aMistakeGivesItsPlaceAndCause(String right, String wrong, String message) throws IOException {
        Outcome.of("check", Samples.scenario(folder, right, wrong)).assertBadInput("yard.yaml:" + message);
    }

    @Test
    void allMistakesComeAtOnceAndInOrderAndNoneCausesAnother() throws IOException {
        Path file = Samples.scenario(
                folder,
                "ticks: 40",
                "ticks: -1",
                "default: 3",
                "default: x",
                "radius",
                "raduis",
                "[0.5, 0.5]",
                "[2.5, 1]");
        assertThatThrownBy(() -> Scenario.fromFile(file).load())
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        bad -> assertThat(bad.mistakes())
                                .extracting(mistake -> mistake.place().line())
                                .containsExactly(2, 4, 9, 16));
    }

    @Test
    void navigationWithoutAMapSaysSo() throws IOException {
        Outcome.of("check", Samples.scenario(folder, "map: {file: my yard.map}", ""))
                .assertBadInput("yard.yaml:6:10: these plugins need a map");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pace=fast                        | expected a finite number
        pace=11                          | expected at most 10
        paec=1                           | did you mean "pace"?
        pace                             | expected KEY=VALUE
        prefabs.scuot.walker.speed=1     | did you mean "scout"?
        prefabs.scout.walker.sped=1      | did you mean "speed"?
        spawns.first.at.2=1              | expected 0 to 1
        ticks.more=1                     | is a single value
        map.rows=[                       | bad YAML
        """)
    void aBadSetNamesTheFlag(String override, String message) throws IOException {
        Outcome.of("run", Samples.scenario(folder), "--set", override)
                .assertBadInput("--set " + override + ": ", message);
    }

    static Stream<Arguments> beyondALimit() {
        String laughs = IntStream.range(1, 12)
                .mapToObj(i -> "a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "]\n")
                .collect(Collectors.joining("", "a0: &a0 x\n", ""));
        String tower = IntStream.range(1, 40)
                .mapToObj(i -> "a" + i + ": &a" + i + " [*a" + (i - 1) + "]\n")
                .collect(Collectors.joining("", "a0: &a0 x\n", ""));
        return Stream.of(
                Arguments.of("larger than the limit of 4 MiB", "#".repeat(5 << 20)),
                Arguments.of("nest more than 32 deep", "a: " + "[".repeat(1_000_000)),
                Arguments.of("nest more than 32 deep", tower),
                Arguments.of("more than 500000 values", laughs),
                Arguments.of("more than 1000 aliases", "a: &a x\nb: [" + "*a,".repeat(1001) + "]"),
                Arguments.of("has no whole anchor", "a: &a [*a]"),
                Arguments.of(
                        "stopped after 50 mistakes",
                        IntStream.range(0, 9999)
                                .mapToObj(i -> "key" + i + ": 1\n")
                                .collect(Collectors.joining())),
                Arguments.of("1 to 4096 cells a side", "version: 1\nmap: {rows: [" + ".".repeat(3_000_000) + "]}"),
                Arguments.of("expected a scenario", ""),
                Arguments.of("2:1: this is not UTF-8 text", "version: 1\n\0"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    @Timeout(30)
    @Tag("full")
    void beyondALimit(String message, String text) throws IOException {
        Outcome.of("check", Files.writeString(folder.resolve("big.yaml"), text)).assertBadInput("big.yaml", message);
    }

    @Test
    @Tag("full")
    void anyDamageToAFileEndsInAResultOrAMessage() throws IOException {
        Path file = Samples.scenario(folder);
        SplittableRandom random = new SplittableRandom(1);
        List<String> pieces = List.of(
                "", "[", "]", "{", "}", ":", ",", "\n", "  ", "- ", "*a", "&a ", "$", "\"", "\\", "!", "~", "-1",
                "1e99", "%", "? ", "\t");
        int refused = 0;
        for (int trial = 0; trial < 1500; trial++) {
            int at = random.nextInt(Samples.SCENARIO.length() - 8);
            StringBuilder text = new StringBuilder(Samples.SCENARIO)
                    .replace(at, at + random.nextInt(8), pieces.get(random.nextInt(pieces.size())));
            try {
                Scenario.fromFile(Files.writeString(file, text))
                        .load()
                        .newWorld()
                        .step();
            } catch (BadInputException bad) {
                assertThat(bad.getMessage()).contains("yard.");
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 1499);
    }
}
