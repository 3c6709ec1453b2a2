package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.map.GridMap;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.formats.maps.PathQuery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapFilesTest {
    @TempDir
    Path folder;

    private static Path outside(String name) {
        return Samples.outside("maps/" + name);
    }

    @Test
    void aMapReportsItsSizeAndWalls() throws IOException {
        Path map = Files.writeString(folder.resolve("a.map"), Samples.MAP);
        assertThat(Outcome.of("map", map, "--json").result())
                .isEqualTo("{\"width\":5,\"height\":3,\"blocked\":3,\"zones\":[]}\n");
        assertThat(MapFiles.read(map).isBlocked(0, 2)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ..@.G    | ..@.       | 6:1: this row has 4 cells, and the map is 5 wide
        ..@.G    | ..@.GG     | 6:1: this row has 6 cells
        ..@.G    | ..@?G      | 6:4: unknown cell "?"
        height 3 | height 4   | 7:1: the map ends after 3 rows
        height 3 | height 2   | 7:1: this is row 3
        width 5  | width 4097 | 3:1: width: expected 1 to 4096, found 4097
        width 5  | wide 5     | 3:1: expected type, height, width or map, found "wide"
        width 5  | ''         | 4:1: the header has no width
        octile   | hex        | 1:1: the map is of type "hex"
        """)
    void aBadMapGivesItsPlaceAndCause(String right, String wrong, String message) throws IOException {
        Outcome.of("map", Files.writeString(folder.resolve("a.map"), Samples.MAP.replace(right, wrong)))
                .assertBadInput("a.map:" + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 m 5 3 0 0 5 0 1 | goalX: expected 0 to 4
        0 m 3 5 0 0 1 0 1 | this query is for a map of 3 x 5
        0 m 5 3 0 0 1 0   | expected bucket, map
        """)
    void aBadQueryGivesItsLine(String row, String message) throws IOException {
        Path map = Files.writeString(folder.resolve("a.map"), Samples.MAP);
        Path queries = Files.writeString(folder.resolve("a.scen"), "version 1\n0 m 5 3 0 0 1 0 1\n" + row);
        Outcome.of("path", map, "--queries", queries).assertBadInput("a.scen:3:1: " + message);
    }

    @ParameterizedTest
    @CsvSource({
        "16room_000.map,, 0",
        "AR0011SR.map,, 0",
        "Aftershock.map,, 0",
        "Berlin_0_512.map,, 0",
        "brc202d.map,, 0",
        "maze512-32-0.map,, 0",
        "random512-10-0.map,, 0",
        "quirks/Berlin_0_256.map,, 0",
        "quirks/lak203d.map,, 10",
        "mapf/den520d.map, mapf/den520d-random-1.scen, 0"
    })
    void everyPublishedLengthMatches(String map, String scen, int unreachable) throws IOException {
        Path queries = outside(scen == null ? map + ".scen" : scen);
        List<String> published = Files.readAllLines(queries).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .toList();
        List<String> answers = Outcome.of("path", outside(map), "--queries", queries)
                .result()
                .lines()
                .skip(1)
                .toList();
        assertThat(answers)
                .hasSameSizeAs(published)
                .filteredOn("unreachable,-1"::equals)
                .hasSize(unreachable);
        for (int i = 0; i < answers.size(); i++) {
            double expected = Double.parseDouble(published.get(i).strip().split("\\s+")[8]);
            // These files give a length of 0 where there is no path.
            assertThat(Math.max(0, Double.parseDouble(answers.get(i).split(",")[1])))
                    .as(published.get(i))
                    .isCloseTo(expected, within(0.01));
        }
    }

    @Test
    void aMapWhoseLengthsFollowAnotherRuleStillReads() {
        GridMap map = MapFiles.read(outside("quirks/battleground.map"));
        assertThat(map.blockedCount()).isEqualTo(97_655 + 58_250 + 13_971);
        assertThat(PathQuery.read(outside("quirks/battleground.map.scen"), map)).hasSize(1237);
    }

    @Test
    @Tag("soak")
    void tenThousandAgentsInBerlinSeldomWaitOrOverlap() {
        String map = outside("Berlin_0_512.map").toString();
        List<Map<String, Double>> metrics = Stream.of("true", "false")
                .parallel()
                .map(avoidance -> {
                    Scenario crowd = Scenario.fromLibrary("crowd")
                            .set("map", map)
                            .set("agents", "10000")
                            .set("avoidance", avoidance)
                            .load();
                    World world = crowd.newWorld();
                    crowd.run(world);
                    return world.metrics();
                })
                .toList();
        assertThat(metrics).allMatch(each -> each.get("waitingRate") < 0.05 && each.get("arrivals") > 3000);
        assertThat(metrics.get(0).get("overlapRate")).isLessThan(0.02);
        assertThat(metrics.get(0).get("arrivals"))
                .isGreaterThan(0.7 * metrics.get(1).get("arrivals"));
    }

    @Test
    void everyPublishedLengthOfAChangingMapMatches() throws IOException {
        Path queries = outside("dynamic/dao_arena2.scen");
        double[] published = Files.readAllLines(queries).stream()
                .filter(line -> line.startsWith("Q"))
                .mapToDouble(line -> Double.parseDouble(line.strip().split("\\s+")[6]))
                .toArray();
        double[] answers = Outcome.of("path", "--queries", queries)
                .result()
                .lines()
                .skip(1)
                .mapToDouble(line -> Double.parseDouble(line.split(",")[1]))
                .toArray();
        assertThat(answers).hasSizeGreaterThan(1000).containsExactly(published, within(0.01));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        P 0 0 1 0 | reached,4.000000
        P 0 1 1 0 | a.scen:6:1: patch: expected 0 to 0, found 1
        P 0 0 3 0 | for the patch to fit, its corner's X: expected 0 to 2
        Q 0 1 1   | expected "P bucket patch x y" or
        """)
    void aPatchChangesTheMapOrIsRefused(String command, String expected) throws IOException {
        Files.writeString(folder.resolve("a.patch"), "type patch\npatches 1\npatch 0\nheight 1\nwidth 1\nmap\n@\n");
        Outcome outcome = Outcome.of(
                "path",
                "--queries",
                Files.writeString(
                        folder.resolve("a.scen"),
                        "version 2\nheight 2\nwidth 3\npatch a.patch\ncommands\n" + command + "\nQ 0 0 0 2 0 4"));
        assertThat(outcome.out() + outcome.err()).contains(expected);
    }
}
