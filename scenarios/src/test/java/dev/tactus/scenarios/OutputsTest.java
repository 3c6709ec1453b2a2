package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No output of any command replaces what the command reads. */
@Timeout(120)
class OutputsTest {
    private static final Map<String, String> FILES = Map.of(
            "level.tmx", """
                <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
                <tileset firstgid="1" source="tiles.tsx"/>
                <layer name="floor" width="2" height="1"><data encoding="csv">1,1</data></layer></map>
                """,
            "tiles.tsx", "<tileset name=\"tiles\" tilewidth=\"8\" tileheight=\"8\"/>",
            "other.map", Samples.MAP,
            "minds.json", "{\"version\": 1, \"actions\": {\"rest\": {\"movement\": \"stay\"}}}",
            "leg.bvh", Samples.BVH,
            "server.ini", "lowRadius=50\n",
            "all.yaml", """
                version: 1
                ticks: 2
                params: {level: {type: path, default: level.tmx}}
                map: $level
                plugins: [decisions, ik, replication]
                decisions: {import: minds.json}
                ik: {rigs: {leg: {file: leg.bvh}}}
                replication: {file: server.ini}
                experiment: {seeds: 1, arms: {tiled: {}, plain: {level: other.map}}}
                """);

    @TempDir
    Path folder;

    private Path scenario;

    @BeforeEach
    void writeFiles() throws IOException {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        scenario = folder.resolve("all.yaml");
    }

    private Outcome command(String words, Path output) {
        Stream<Object> head = Stream.of(words.split(" "))
                .map(word ->
                        word.equals("SCENARIO") ? scenario : word.equals("DIR") ? folder.resolve("results") : word);
        return Outcome.of(Stream.concat(head, Stream.of(output)).toArray());
    }

    private void assertRefused(String words, Path output) {
        command(words, output).assertBadInput(output + ": this command reads it");
        FILES.forEach((name, text) -> assertThat(folder.resolve(name)).hasContent(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run SCENARIO --record",
                "run SCENARIO --trace",
                "run SCENARIO --html",
                "run SCENARIO --save",
                "decisions SCENARIO --export",
                "batch SCENARIO --out DIR --junit",
                "serve SCENARIO --ticks 1 --no-console --keys DIR --port 0 --record"
            })
    void noFileOfTheScenarioIsReplaced(String words) {
        for (String name : List.of("all.yaml", "level.tmx", "tiles.tsx", "minds.json", "leg.bvh", "server.ini")) {
            assertRefused(words, folder.resolve(name));
        }
        assertThat(folder.resolve("results")).doesNotExist();
    }

    @Test
    void norAServersKeysThoughItHasYetToMakeThem() throws IOException {
        Path secret = Files.createDirectory(folder.resolve("results")).resolve("token.secret");
        assertRefused("serve SCENARIO --ticks 1 --no-console --keys DIR --port 0 --record", secret);
    }

    @Test
    void norAFileThatOnlyOneArmReads() {
        assertRefused("batch SCENARIO --out DIR --junit", folder.resolve("other.map"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void norByAnotherSpellingOrThroughALink() throws IOException {
        Path level = folder.resolve("level.tmx");
        Path deep = Files.createDirectories(folder.resolve("a/b"));
        Path shortcut = Files.createSymbolicLink(folder.resolve("shortcut"), deep);
        for (Path spelling : List.of(
                deep.resolve("../.././level.tmx"),
                shortcut.resolve("../../level.tmx"),
                Path.of("").toAbsolutePath().relativize(level),
                Files.createSymbolicLink(deep.resolve("soft"), level),
                Files.createLink(deep.resolve("hard"), level))) {
            assertRefused("run SCENARIO --trace", spelling);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void twoOutputsThatDoNotExistYetAreNotOneFile() throws IOException {
        Path trace = folder.resolve("trace.csv");
        Path here = Files.createSymbolicLink(folder.resolve("here"), folder);
        for (Path save : List.of(here.resolve("trace.csv"), Files.createSymbolicLink(folder.resolve("link"), trace))) {
            Outcome.of("run", scenario, "--trace", trace, "--save", save).assertBadInput("this is also the trace");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aResumedBatchWritesThroughNoLinkToAnInput() throws IOException {
        Path results = folder.resolve("results");
        Outcome.of("batch", scenario, "--out", results).result();
        Files.delete(results.resolve("report.html"));
        Files.createSymbolicLink(results.resolve("report.html"), folder.resolve("level.tmx"));
        Outcome.of("batch", scenario, "--out", results, "--resume").assertBadInput("this command reads it");
    }

    @Test
    void norIsASnapshotOrARecordingThatIsRead() {
        Path snapshot = folder.resolve("a.snapshot");
        Path recording = folder.resolve("a.recording");
        Outcome.of("run", scenario, "--save", snapshot, "--record", recording).result();
        Outcome.of("run", scenario, "--restore", snapshot, "--save", snapshot).assertBadInput("this command reads it");
        Outcome.of("replay", recording, "--html", recording).assertBadInput("this command reads it");
    }

    @Test
    @Tag("full")
    void theDraftOfAKilledCommandGoesWithTheNextWriteAndThatOfALiveOneStays() throws Exception {
        Path trace = folder.resolve("endless.csv");
        Process writer = new ProcessBuilder(
                        Outcome.inAnotherProcess("run", scenario, "--ticks", 2_000_000_000, "--trace", trace))
                .start();
        try {
            while (drafts().isEmpty() && writer.isAlive()) Thread.sleep(10);
            Outcome.of("run", scenario, "--save", folder.resolve("a.snapshot")).result();
            // A draft that was swept before its writer had locked it is made again.
            Browser.eventually(() -> assertThat(drafts()).hasSize(1));
        } finally {
            writer.destroyForcibly().waitFor();
        }
        assertThat(drafts()).hasSize(1);
        Outcome.of("run", scenario, "--save", folder.resolve("b.snapshot")).result();
        assertThat(drafts()).isEmpty();
    }

    private List<Path> drafts() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".tmp")).toList();
        }
    }
}
