package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.decision.Decisions;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.perception.Lost;
import dev.tactus.components.perception.Seen;
import dev.tactus.ecs.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HuntTest {
    @TempDir
    Path folder;

    private Path hunt(String right, String wrong) throws IOException {
        assertThat(Library.text("hunt")).contains(right);
        return Files.writeString(
                folder.resolve("hunt.yaml"), Library.text("hunt").replace(right, wrong));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        [1, -6], [6, 0]       | [6, 0], [1, -6]          | the polygon crosses itself
        flee: 60              | flee: -60                | afraid.flee: expected 0 to 1000000000, found -60
        flee: 60              | flea: 60                 | unknown action or branch "flea"; did you mean "flee"?
        timid: [fearful]      | timid: [fearfull]        | unknown relation "fearfull"; did you mean "fearful"?
        fearful: afraid       | fearful: afriad          | unknown preset "afriad"
        personality: timid    | personality: timmid      | unknown personality "timmid"
        quarry: {respawnSeconds: 2} | relation: [{name: foe}]   | unknown relation "foe"
        quarry: {respawnSeconds: 2} | relation: [{name: enemy}] | personality "timid" cannot have the relation "enemy"
        ability: [stomp, grab] | ability: [stomp, garb]  | did you mean "grab"?
        notices: [prey]       | notices: [pray]          | unknown team "pray"
        cost: 3, for: [giant] | cost: 3, for: [gaint]    | unknown agent class "gaint"
        size: [10, 4]         | size: [10, 0]            | a zone has one shape
        radius: 5}            | raduis: 5}               | did you mean "radius"?
        rule: costly          | rule: excluded           | only a costly zone has a cost
        movement: hide        | movement: hid            | expected one of stay, approach
        loseRange: 28         | loseRnage: 28            | unknown field "loseRnage" in sight; did you mean "loseRange"?
        library:decisions.json | mine.json               | there is no decisions file
        """)
    void aMistakeIsRefusedWithItsLine(String right, String wrong, String message) throws IOException {
        long line = Library.text("hunt")
                .substring(0, Library.text("hunt").indexOf(right) + 1)
                .lines()
                .count();
        Outcome outcome = Outcome.of("check", hunt(right, wrong));
        outcome.assertBadInput(message);
        assertThat(outcome.err().lines())
                .anyMatch(each -> each.contains("hunt.yaml:" + line + ":") && each.contains(message));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        setWeight: {preset: ragin, choice: flee} | no preset "ragin"; did you mean "raging"?
        setWeight: {preset: raging, choice: fle} | no action or branch "fle"; did you mean "flee"?
        spawnAt: {prefab: pray}                 | no prefab without a zone "pray"; did you mean "prey"?
        drawZone: {agentClass: gaint}           | no agent class "gaint"; did you mean "giant"?
        drawCorner: {agentClass: gaint}         | no agent class "gaint"
        """)
    void anInputThatNamesNothingStillLoadsAndIsTold(String input, String warning) {
        for (String command : List.of("check", "run")) {
            Outcome outcome =
                    Outcome.of(command, "hunt", "--set", "ticks=2", "--set", "inputs=[{tick: 1, " + input + "}]");
            assertThat(outcome.status()).isZero();
            assertThat(outcome.err()).containsOnlyOnce(warning);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "batch --seeds 2 --sweep lures=1,2",
                "search --vary lures=1..2 --maximize arrivals --budget 40",
                "sensitivity --vary lures=1..2 --metric arrivals --budget 256"
            })
    void aStudyTellsEachWarningOnce(String command) throws IOException {
        Path file = Files.writeString(folder.resolve("bell.yaml"), """
            version: 1
            ticks: 2
            params: {lures: {type: int, default: 1}}
            plugins: [flow]
            map: {rows: ["....", "...."]}
            prefabs: {bell: {lure: {agentClass: gaint}}, ogre: {walker: {}, agentClass: {name: giant}}}
            spawns: {bells: {prefab: bell, count: $lures, at: anywhere}}
            """);
        List<Object> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.addAll(List.of(file, "--out", folder.resolve("out")));
        Outcome outcome = Outcome.of(words.toArray());
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.err())
                .containsOnlyOnce("bell.yaml:6:37: there is no agent class \"gaint\"; did you mean \"giant\"?");
    }

    @Test
    void exportedDecisionsImportToTheSameRun() throws IOException {
        Path json = folder.resolve("mine.json");
        assertThat(Outcome.of("decisions", "hunt", "--export", json).result())
                .contains("\nprey,fearful,seen,flee,0.6\n", "\ngiant,enemy,hidden,search,0.5\n");
        Path own = hunt("library:decisions.json", "mine.json");
        assertThat(Outcome.of("run", own, "--ticks", 300).result())
                .isEqualTo(Outcome.of("run", "hunt", "--ticks", 300).result());
        assertThat(DecisionFiles.read(json))
                .isEqualTo(Scenario.fromLibrary("hunt").load().newWorld().read(Decisions.RESOURCE));
        assertThat(DecisionFiles.library().relations())
                .containsOnlyKeys("enemy", "angry", "neutral", "buddy", "friendly", "ignore");
        Files.writeString(json, "{\"version\": 2}");
        Outcome.of("check", own).assertBadInput("mine.json:1:13: the file of decisions has format version 2");
    }

    @Test
    void aLargerLevelRepeatsItsZonesAndNobodyStartsInOne() {
        World world = Scenario.fromLibrary("hunt")
                .set("size", "6")
                .set("giants", "500")
                .load()
                .newWorld();
        assertThat(List.of(
                        world.read(GridMap.RESOURCE).width(),
                        world.read(GridMap.RESOURCE).height()))
                .containsExactly(288, 192);
        assertThat(world.entityCount()).isEqualTo(530 + 6 * 4);
        world.step();
        assertThat(LongStream.rangeClosed(1, 500)).noneMatch(giant -> world.get(giant, Route.ESCAPING));
    }

    @Test
    void eachPathSightingAndChoiceHasItsReason() {
        Path recording = folder.resolve("r");
        Outcome.of("run", "hunt", "--ticks", 900, "--record", recording).result();
        assertThat(Outcome.of("replay", recording, "--why", "all").result())
                .contains(
                        ": saw #",
                        ": lost sight of #",
                        ": forgot #",
                        ": heard #",
                        ": chose stomp, a chance of ",
                        ": found a path",
                        ": cannot walk to",
                        ": is caught by #");
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_BYTE_BINARY
            })
    void heightsComeFromAnImageHoweverItWasSaved(int type) throws IOException {
        BufferedImage image = new BufferedImage(2, 1, type);
        image.setRGB(0, 0, 0xFF000000);
        image.setRGB(1, 0, 0xFFFFFFFF);
        ImageIO.write(image, "png", folder.resolve("ramp.png").toFile());
        Path file = Samples.scenario(folder, "my yard.map}", "my yard.map, heights: {image: ramp.png, height: 10}}");
        World world = Scenario.fromFile(file).load().newWorld();
        assertThat(world.read(GridMap.RESOURCE).heightAt(3.5f, 1)).isCloseTo(7, within(1e-5f));
        assertThat(world.get(1, Position.Y)).isCloseTo(1, within(1e-5f));
        Files.write(folder.resolve("ramp.png"), Arrays.copyOf(Files.readAllBytes(folder.resolve("ramp.png")), 40));
        Outcome.of("check", file).assertBadInput("ramp.png: this is no PNG image, or it is damaged");
    }

    /** A flicker is a target that is seen again within four ticks of being lost, for the second time in a row. */
    @Test
    void giantsKeepApartAndTheirViewsDoNotFlicker() {
        World world = Scenario.fromLibrary("hunt").load().newWorld();
        Map<List<Long>, long[]> lost = new HashMap<>();
        int[] counts = new int[2];
        world.onEvent(
                Lost.TYPE,
                event -> lost.computeIfAbsent(List.of(event.observer(), event.target()), pair -> new long[2])[0] =
                        world.tick());
        world.onEvent(Seen.TYPE, event -> {
            long[] last = lost.getOrDefault(List.of(event.observer(), event.target()), new long[] {-99, 0});
            last[1] = world.tick() - last[0] <= 4 ? last[1] + 1 : 0;
            if (event.observer() <= 3) counts[last[1] >= 2 ? 1 : 0]++;
        });
        for (int tick = 0; tick < 3600; tick++) {
            world.step();
            for (int giant = 1; giant <= 3 && tick > 30; giant++) {
                Position one = world.get(giant, Position.TYPE);
                Position other = world.get(giant % 3 + 1, Position.TYPE);
                assertThat(Math.hypot(one.x() - other.x(), one.z() - other.z())).isGreaterThan(2.5);
            }
        }
        assertThat(counts[1])
                .as("flickers, among %d other sightings", counts[0])
                .isLessThan(counts[0] / 10);
    }

    @Test
    void aStrikeFromWhereAnAgentStandsFollowsItsTarget() throws IOException {
        Path tower = Files.writeString(folder.resolve("tower.yaml"), """
                version: 1
                seconds: 3
                map: {rows: ["........"]}
                plugins: [decisions, catching]
                decisions:
                  actions: {shoot: {movement: stay, reach: 6, impact: 0.5}}
                  presets: {firing: {shoot: 1}}
                  relations: {enemy: firing}
                  personalities: {tower: [enemy]}
                prefabs:
                  tower: {sight: {}, mind: {personality: tower}}
                  creep: {team: {name: creeps}, quarry: {respawns: false}}
                spawns: {tower: {prefab: tower, at: [0.5, 0.5]}, creeps: {prefab: creep, at: [[5.5, 0.5], [7.5, 0.5]]}}
                metrics: {left: "sum(position.x, quarry)"}
                """);
        assertThat(Outcome.of("run", tower, "--json").result()).contains("\"left\":7.5");
    }
}
