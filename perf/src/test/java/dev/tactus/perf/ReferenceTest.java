package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.data.RecordType;
import dev.tactus.scenarios.cli.Main;
import dev.tactus.scenarios.cli.reference.Reference;
import dev.tactus.scenarios.definition.bind.PluginCatalog;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The reference is made from declarations and their Javadoc. With {@code -Dtactus.write}, this writes it anew; it then takes two runs. */
class ReferenceTest {
    private static final String HEAD = """
            # Reference

            Every built-in component, event, input, setting and metric. `tactus explain NAME` prints one entry, and with `--plugin JAR` one of yours.
            A field without a stated default starts as 0, false or empty. This page is generated from the declarations.

            """;

    private static List<String> explain(String... names) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.concat(Stream.of("explain"), Stream.of(names)).toArray(String[]::new);
        int status = Main.run(words, List.of(), new PrintWriter(out), new PrintWriter(err));
        return List.of(Integer.toString(status), out + err.toString());
    }

    private static void requireUpToDate(String file, String text) throws IOException {
        if (Boolean.getBoolean("tactus.write")) Files.writeString(Path.of("..", file), text);
        assertThat(Files.readString(Path.of("..", file)).replace("\r", ""))
                .as("run ReferenceTest twice with -Dtactus.write")
                .isEqualTo(text);
    }

    @Test
    void theMeaningsAreThoseOfTheJavadoc() throws IOException {
        Map<String, String> meanings = new TreeMap<>();
        for (RecordType<?> type :
                new Reference(PluginCatalog.discover(getClass().getClassLoader())).types()) {
            String[] parts = javadocOf(type.recordClass()).split("@param ", -1);
            assertThat(parts[0]).as("the Javadoc of %s", type).isNotBlank();
            meanings.put(type.name(), parts[0].strip());
            for (int i = 1; i < parts.length; i++) {
                String[] param = parts[i].strip().split(" ", 2);
                meanings.put(
                        type.name() + "/" + param[0],
                        Character.toUpperCase(param[1].charAt(0)) + param[1].substring(1) + ".");
            }
        }
        requireUpToDate(
                "scenarios/cli/src/main/resources/dev/tactus/scenarios/cli/reference/meanings.properties",
                meanings.entrySet().stream()
                        .map(each -> each + "\n")
                        .collect(Collectors.joining(
                                "", "# ReferenceTest writes this from the records' Javadoc.\n", "")));
    }

    /** On one line, with its tags as Markdown. */
    private static String javadocOf(Class<?> record) throws IOException {
        String file = record.getName().replaceAll("\\$.*", "").replace('.', '/') + ".java";
        Path source = Stream.of("ecs", "components", "systems", "net", "scenarios/library")
                .map(module -> Path.of("..", module, "src/main/java", file))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        String text = Files.readString(source);
        String before = text.substring(0, text.indexOf("record " + record.getSimpleName() + "("));
        return before.substring(before.lastIndexOf("/**") + 3, before.lastIndexOf("*/"))
                .replaceAll("\\s*\\n\\s*\\*?|<p>", " ")
                .replaceAll("\\{@link\\w* [^ }]+ ([^}]*)}", "$1")
                .replaceAll("(\\{@link \\w[\\w.]*)#", "$1.")
                .replaceAll("\\{@\\w+ #?([^}]*)}", "`$1`")
                .replaceAll(" +", " ");
    }

    @Test
    void thePageIsWhatTheCommandPrints() throws IOException {
        String all = explain().get(1);
        assertThat(all.lines().filter(line -> line.startsWith("A metric")))
                .isNotEmpty()
                .allMatch(line -> line.matches(".*\\. (?!It is better).+"));
        requireUpToDate("docs/reference.md", HEAD + all);
    }

    @Test
    void oneEntryHasItsFieldsAndAMisspeltNameAHint() {
        assertThat(explain("walker").get(1))
                .contains("of the plugin `navigation`", "- `speed`: a number in m/s from 0", "by default 3")
                .containsOnlyOnce("## ");
        assertThat(explain("wakler"))
                .containsExactly(
                        "2",
                        "wakler: no plugin has anything of this name; did you mean \"walker\"?"
                                + System.lineSeparator());
    }
}
