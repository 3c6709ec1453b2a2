package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.scenarios.formats.text.TextFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file as people really save it reads like a clean one. */
class SavedFormsTest {

    private static final Map<String, String> CLEAN = new HashMap<>();

    @TempDir
    Path folder;

    static Stream<Arguments> forms() {
        return Stream.of(
                form("byte-order mark", text -> "\uFEFF" + text, StandardCharsets.UTF_8),
                form("CRLF", text -> text.replace("\n", "\r\n"), StandardCharsets.UTF_8),
                form("CR", text -> text.replace('\n', '\r'), StandardCharsets.UTF_8),
                form("blank lines around", text -> "\n" + text + "\n  \n\n", StandardCharsets.UTF_8),
                form("no final newline", String::stripTrailing, StandardCharsets.UTF_8),
                form("trailing spaces", text -> text.replace("\n", "  \n"), StandardCharsets.UTF_8),
                form("Ctrl-Z", text -> text + "\u001A", StandardCharsets.UTF_8),
                form("UTF-16 LE", text -> "\uFEFF" + text.replace("\n", "\r\n"), StandardCharsets.UTF_16LE),
                form("UTF-16 BE", text -> "\uFEFF" + text, StandardCharsets.UTF_16BE));
    }

    private static Arguments form(String name, UnaryOperator<String> change, Charset charset) {
        return Arguments.of(name, change, charset);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void scenariosMapsAndQueriesGiveTheSameResult(String name, UnaryOperator<String> change, Charset charset)
            throws IOException {
        Path home = Files.createDirectory(folder.resolve("my files"));
        Path scenario = Samples.scenario(home);
        String clean = Outcome.of("run", scenario, "--json").result();
        Path map = Files.writeString(home.resolve("my yard.map"), change.apply(Samples.MAP), charset);
        Path queries = Files.writeString(home.resolve("my yard.scen"), change.apply(Samples.QUERIES), charset);
        Files.writeString(scenario, change.apply(Samples.SCENARIO), charset);
        assertThat(Outcome.of("run", scenario, "--json").result()).isEqualTo(clean);
        assertThat(Outcome.of("path", map, "--queries", queries).result())
                .isEqualTo("status,length\nreached,6.828427\nunreachable,-1\n");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void aRigGivesTheSameResult(String name, UnaryOperator<String> change, Charset charset) throws IOException {
        assertThat(Outcome.of(
                                "rig",
                                Files.writeString(folder.resolve("a.bvh"), change.apply(Samples.BVH), charset),
                                "--at",
                                1)
                        .result())
                .isEqualTo(Outcome.of("rig", Files.writeString(folder.resolve("b.bvh"), Samples.BVH), "--at", 1)
                        .result());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    @Tag("full")
    void theWholeLibraryGivesTheSameResults(String name, UnaryOperator<String> change, Charset charset)
            throws IOException {
        for (String file : List.of(
                "decisions.json",
                "course.map",
                "glade.map",
                "hall.map",
                "keep.obj",
                "depot.obj",
                "market.map",
                "meadow.map",
                "icebergs.tmx")) {
            Files.writeString(
                    folder.resolve(file),
                    change.apply(TextFile.fromLibrary(file).orElseThrow().text()),
                    charset);
        }
        for (String scenario : Library.names()) {
            String text = TextFile.fromLibrary(scenario + ".yaml")
                    .orElseThrow()
                    .text()
                    .replaceAll("library:(?=\\w+\\.)", "");
            Path file = Files.writeString(folder.resolve(scenario + ".yaml"), change.apply(text), charset);
            assertThat(Outcome.of("run", file, "--ticks", 2, "--json").result())
                    .isEqualTo(CLEAN.computeIfAbsent(
                            scenario,
                            clean -> Outcome.of("run", clean, "--ticks", 2, "--json")
                                    .result()));
        }
    }

    @Test
    void jsonWithTabsReadsLikeYaml() throws IOException {
        Path json = Files.writeString(
                folder.resolve("a.json"),
                "{\n\t\"version\":\t1,\n\t\"seed\": 4,\n\t\"plugins\": [\n\t\t\"motion\"\n\t]\n}");
        Path yaml = Files.writeString(
                folder.resolve("a.yaml"), "---\nversion: 1 # a comment\nseed: 4\nplugins:\n  motion:\n");
        assertThat(Outcome.of("run", json).result())
                .isEqualTo(Outcome.of("run", yaml).result());
    }

    @Test
    void anOldEncodingIsRefusedWithItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), "version: 1\n# café\n", StandardCharsets.ISO_8859_1);
        Outcome.of("check", file).assertBadInput("a.yaml:2:6: this is not UTF-8 text");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void outputIsTheSameInEveryLocale(String language) throws IOException {
        Path scenario = Samples.scenario(folder);
        Path queries = Files.writeString(folder.resolve("q.scen"), Samples.QUERIES);
        Supplier<List<Outcome>> commands = () -> List.of(
                Outcome.of("run", scenario),
                Outcome.of("run", "town", "--ticks", 3),
                Outcome.of("run", "battle", "--json"),
                Outcome.of("decisions", "hunt"),
                Outcome.of("schema"),
                Outcome.of("map", "library:icebergs.tmx", "--walls", "rocks"),
                Outcome.of("check", scenario, "--schedule"),
                Outcome.of("path", folder.resolve("my yard.map"), "--queries", queries));
        List<Outcome> expected = commands.get();
        Locale original = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            assertThat(commands.get()).isEqualTo(expected);
        } finally {
            Locale.setDefault(original);
        }
    }
}
