package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plugin that is compiled here, and so is on no class path but its jar's. */
class PluginJarTest {
    private static final String SOURCE = """
            import dev.tactus.ecs.*;
            import dev.tactus.ecs.annotation.*;
            import dev.tactus.ecs.data.*;
            import dev.tactus.ecs.tick.*;
            import java.lang.invoke.MethodHandles;
            import java.util.List;

            public class Bank implements Plugin {
                private record Purse(@Default("10") int coins) {}
                private record Gift(@EntityRef long to, int coins) {}
                static final Component<Purse> PURSE = Component.of(MethodHandles.lookup(), "bank.purse", Purse.class);
                static final EventType<Gift> GIFT = EventType.of(MethodHandles.lookup(), "bank.gift", Gift.class);

                public String name() { return "bank"; }
                public List<RecordType<?>> types() { return List.of(PURSE, GIFT); }
                public void install(WorldBuilder world) {
                    IntField coins = PURSE.intField("coins");
                    world.system("pay", Phase.INPUT, access -> access.reads(GIFT).writes(PURSE), tick -> {
                        Events gifts = tick.events(GIFT);
                        for (int i = 0; i < gifts.size(); i++) {
                            long to = gifts.read(GIFT.longField("to"))[i];
                            tick.set(to, coins, Math.addExact(tick.get(to, coins), gifts.read(GIFT.intField("coins"))[i]));
                        }
                    });
                    for (long entity : List.of(1, 3)) world.metric("purse" + entity, run -> run.get(entity, coins));
                }
            }
            """;

    private static final String SCENARIO = """
            version: 1
            ticks: 10
            plugins: [bank]
            prefabs: {client: {purse: {}}}
            spawns:
              boss: {prefab: client}
              staff: {prefab: client, count: 2}
            inputs:
              - {tick: 2, gift: {to: boss, coins: 5}}
              - {tick: 7, gift: {to: "staff[1]", coins: 100}}
            """;

    @TempDir
    static Path folder;

    private static Path jar;
    private static Path scenario;

    @BeforeAll
    static void buildJar() throws IOException {
        String source = Files.writeString(folder.resolve("Bank.java"), SOURCE).toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-cp", System.getProperty("java.class.path"), source))
                .isZero();
        jar = jarOf("my bank.jar", "Bank");
        scenario = Files.writeString(folder.resolve("bank.yaml"), SCENARIO);
    }

    private static Path jarOf(String name, String service) throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (File file : folder.toFile().listFiles((parent, each) -> each.endsWith(".class"))) {
                out.putNextEntry(new JarEntry(file.getName()));
                Files.copy(file.toPath(), out);
            }
            out.putNextEntry(new JarEntry(service.isEmpty() ? "other" : "META-INF/services/dev.tactus.ecs.Plugin"));
            out.write(service.getBytes(StandardCharsets.UTF_8));
        }
        return folder.resolve(name);
    }

    @Test
    void itsComponentsSystemsInputsAndMetricsWorkInFilesSnapshotsAndTheSchema() {
        String whole = Outcome.of("run", scenario, "--plugin", jar, "--json").result();
        assertThat(whole).contains("{\"purse1\":15,\"purse3\":110}");
        Path half = folder.resolve("half.snapshot");
        assertThat(Outcome.of("run", scenario, "--plugin", jar, "--json", "--ticks", 7, "--save", half)
                        .result())
                .contains("\"purse3\":10}");
        assertThat(Outcome.of("run", scenario, "--plugin", jar, "--json", "--restore", half)
                        .result())
                .isEqualTo(whole);
        assertThat(Outcome.of("schema", "--plugin", jar).result()).contains("\"bank.purse\"", "\"bank.gift\"");
    }

    @Test
    void aSystemThatThrowsEndsTheRunWithStatusOneAndKeepsTheTrace() {
        Path trace = folder.resolve("t.csv");
        Outcome outcome = Outcome.of(
                "run",
                scenario,
                "--plugin",
                jar,
                "--set",
                "inputs.0.gift.coins=2147483647",
                "--set",
                "spawns.boss.at=[1, 2]",
                "--trace",
                trace);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).startsWith("System \"pay\" failed at tick 2");
        assertThat(trace).content().contains("\n2,1,client").doesNotContain("\n3,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        inputs.0.gift.to=bos      | did you mean "boss"?
        inputs.0.gift.to=staff    | has 2 entities; name one of them
        inputs.0.gift.to=staff[2] | has 2 entities
        inputs.0.gfit={}          | unknown input "gfit"; did you mean "gift"?
        inputs.0.tick=-1          | expected at least 0
        inputs.0={tick: 1}        | this tick has no input
        """)
    void aBadInputIsRefused(String override, String message) {
        Outcome.of("check", scenario, "--plugin", jar, "--set", override).assertBadInput(message);
    }

    @Test
    void aMissingOrBrokenPluginSaysWhatToDo() throws IOException {
        Outcome.of("check", scenario).assertBadInput("bank.yaml:3:11: unknown plugin \"bank\"", "--plugin");
        Outcome.of("check", scenario, "--plugin", jarOf("bare.jar", ""))
                .assertBadInput("META-INF/services/dev.tactus.ecs.Plugin");
        Outcome.of("check", scenario, "--plugin", jarOf("typo.jar", "Bnak")).assertBadInput("typo.jar", "Bnak");
    }

    @Test
    void aJarWithoutAPluginIsPartOfABatchToo() throws IOException {
        Path helper = jarOf("helper.jar", "");
        Object[] batch = {
            "batch",
            scenario,
            "--plugin",
            jar,
            "--plugin",
            helper,
            "--set",
            "invariants.no=false",
            "--resume",
            "--out",
            folder.resolve("b")
        };
        assertThat(Outcome.of(batch).out()).contains("helper.jar");
        Files.write(helper, new byte[1], StandardOpenOption.APPEND);
        Outcome.of(batch).assertBadInput("these results are of another");
    }

    @Test
    void aReplayOfARunThatThrewShowsTheStateBeforeAndDiffNamesTheException() {
        Path threw = folder.resolve("threw.rec");
        Path fine = folder.resolve("fine.rec");
        Outcome.of("run", scenario, "--plugin", jar, "--set", "inputs.1.gift.coins=2147483647", "--record", threw);
        Outcome.of("run", scenario, "--plugin", jar, "--record", fine).result();
        Outcome replay = Outcome.of("replay", threw, "--plugin", jar, "--entity", "boss", "--json");
        assertThat(replay.status()).isEqualTo(1);
        assertThat(replay.out()).contains("\"ticks\":7", "\"bank.purse.coins\":15");
        assertThat(replay.err()).contains("matches the recording", "failed at tick 7");
        assertThat(Outcome.of("diff", fine, threw, "--plugin", jar).out())
                .contains("no exception against an exception in \"pay\"");
    }
}
