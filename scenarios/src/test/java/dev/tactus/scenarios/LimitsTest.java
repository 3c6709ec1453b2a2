package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input past each stated limit is refused by its cause in a heap of 48 MB, and input at a limit is read in a modest one. */
@Tag("full")
@Timeout(60)
class LimitsTest {
    private static final String START = "version: 1\n";

    @TempDir
    Path folder;

    private Outcome run(int megabytes, String command) throws Exception {
        List<String> words = new ArrayList<>(Outcome.inAnotherProcess((Object[]) command.split(" ", -1)));
        words.replaceAll(word -> word.startsWith("-Xmx") ? "-Xmx" + megabytes + "m" : word);
        File err = folder.resolve("err").toFile();
        Process process = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectError(err)
                .start();
        try {
            String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Outcome(process.waitFor(), out, Files.readString(err.toPath()));
        } finally {
            process.destroyForcibly();
        }
    }

    static Stream<Arguments> smallFilesThatAskForTooMuch() {
        String bomb = IntStream.range(0, 9)
                .mapToObj(i -> "  a" + (i + 1) + ": &a" + (i + 1) + " [" + ("*a" + i + ", ").repeat(9) + "]\n")
                .collect(Collectors.joining());
        return Stream.of(
                Arguments.of("check a.yaml", START + "description: " + "[".repeat(10_000), "32"),
                Arguments.of("check a.yaml", START + "prefabs:\n  a0: &a0 [1]\n" + bomb, "500000"),
                Arguments.of(
                        "check a.yaml",
                        START + "prefabs: {a: {}}\nspawns: {a: {prefab: a, count: 16777215}, b: {prefab: a}}",
                        "16777215"),
                Arguments.of(
                        "check a.yaml",
                        START
                                + "map: {rows: [.], repeat: 100}\nprefabs: {a: {}}\nspawns: {a: {prefab: a, count: 16777215, perCopy: true}}",
                        "16777215"),
                Arguments.of("check a.yaml", START + "map: {file: library:market.map, repeat: 10000}", "4096"),
                Arguments.of("map a.map", "type octile\nheight 4097\nwidth 2000000000\nmap\n", "4096"),
                Arguments.of("map a.tmj", Samples.TMJ.replace("\"width\": 2", "\"width\": 2000000"), "4096"),
                Arguments.of("rig a.bvh", Samples.BVH.replace("Frames: 2", "Frames: 2000000000"), "a.bvh:"),
                Arguments.of("rig a.gltf", Samples.GLTF.replace("\"count\": 2", "\"count\": 2000000000"), "a.gltf"));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("smallFilesThatAskForTooMuch")
    void aSmallFileThatAsksForTooMuchIsRefused(String command, String text, String cause) throws Exception {
        Files.writeString(folder.resolve(command.split(" ", -1)[1]), text);
        run(48, command).assertBadInput(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check big.yaml",
                "map big.map",
                "map big.tmx",
                "rig big.bvh",
                "rig big.glb",
                "path library:glade.map --queries big.scen"
            })
    void aFileThatIsTooLargeIsNotRead(String command) throws Exception {
        try (RandomAccessFile file = new RandomAccessFile(
                folder.resolve(command.substring(command.indexOf("big"))).toFile(), "rw")) {
            file.setLength(1L << 30);
        }
        run(48, command).assertBadInput("larger than the limit");
    }

    @Test
    void theLargestMapIsReadAndWalkedOrSaysThatTheHeapIsTooSmall() throws Exception {
        Files.writeString(
                folder.resolve("a.map"),
                "type octile\nheight 4096\nwidth 4096\nmap\n" + (".".repeat(4095) + "@\n").repeat(4096));
        Files.writeString(
                folder.resolve("a.yaml"),
                START
                        + "map: a.map\nplugins: [navigation]\nprefabs: {a: {walker: {speed: 1000000}, goal: {x: 4000, z: 4000}}}\nspawns: {a: {prefab: a, at: [1, 1]}}");
        assertThat(run(256, "run a.yaml --ticks 20 --json").result()).contains("\"arrivals\":1,");
        assertThat(run(24, "run a.yaml").err()).contains("-Xmx").doesNotContain("\tat ");
    }
}
