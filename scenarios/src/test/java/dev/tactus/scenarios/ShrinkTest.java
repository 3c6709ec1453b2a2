package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.scenarios.definition.bind.FlatScenario;
import dev.tactus.scenarios.formats.tree.YamlWriter;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("full")
class ShrinkTest {
    @TempDir
    Path folder;

    private Path shrunk(Path file, Object... flags) throws IOException {
        Path small = Files.createTempDirectory(folder, "elsewhere").resolve("small.yaml");
        Outcome.of(Stream.concat(Stream.of("shrink", file, "--out", small), Stream.of(flags))
                        .toArray())
                .result();
        return small;
    }

    /** It takes two who meet, and no fewer. The map is there only to be carried along. */
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void keepsTheTwoWhoCollideAndStandsByItself(String lineEnd) throws IOException {
        Path map = Files.writeString(
                folder.resolve("my yard.map"),
                ("type octile\nheight 20\nwidth 20\nmap\n" + (".".repeat(20) + "\n").repeat(20))
                        .replace("\n", lineEnd));
        Path file = RuleFiles.file(folder, """
                ticks: 300
                params: {crowd: {type: int, default: 1}, level: {type: path, default: none.map}}
                map: $level
                plugins: [wander, rules]
                components: {touch: {count: 0}}
                zones: {mud: {at: [1, 1], radius: 0.4, rule: costly, cost: 2}}
                prefabs: {agent: {wander: {}, touch: {}}, rock: {}}
                spawns: {rocks: {prefab: rock, count: 30}, agents: {prefab: agent, count: $crowd, at: anywhere}}
                inputs: [{tick: 1, setVariable: {name: idle, value: 1}}]
                variables: {idle: 0}
                rules: {feel: {each: touch, steps: if tick > 20 then touch.count = count(near(0.1) and touch)}}
                invariants: {apart: all(touch.count == 0)}
                """);
        Object[] flags = {"--seed", 5, "--set", "crowd=60", "--set", "level=" + map};
        Path small = shrunk(file, flags);
        assertThat(shrunk(
                        file,
                        Stream.concat(Stream.of(flags), Stream.of("--jobs", 1)).toArray()))
                .hasSameBinaryContentAs(small);
        Files.delete(map);
        Files.delete(file);
        Outcome again = Outcome.of("run", small);
        assertThat(again.status()).as(again.err()).isEqualTo(1);
        assertThat(again.err()).contains("invariant \"apart\" is false");
        assertThat(again.out()).contains("seed 5", ", 2 entities");
        assertThat(small).content().doesNotContain("rock", "mud", "idle", folder.toString());
    }

    /** Without the cure, the invariant would break sooner, and for another reason. */
    @Test
    void keepsTheRuleThatHoldsAnInvariantUpAndTheInputThatBreaksIt() throws IOException {
        Path small = shrunk(RuleFiles.file(folder, """
                plugins: [rules]
                variables: {health: 5, dose: 1}
                rules: {ail: {steps: health -= 1}, cure: {steps: health += dose}}
                inputs: [{tick: 9, setVariable: {name: dose, value: 1}}, {tick: 40, setVariable: {name: dose, value: 0.5}}, {tick: 45, setVariable: {name: dose, value: 0.5}}]
                invariants: {alive: health > 0}
                """));
        assertThat(small).content().contains("cure:", "tick: 40", "ticks: 50").doesNotContain("tick: 9", "tick: 45");
    }

    /** Without the gift there is no gold from the start, which is another fault than the overdraft. */
    @Test
    void keepsTheInputThatHoldsAnInvariantUp() throws IOException {
        Path small = shrunk(RuleFiles.file(folder, """
                plugins: [rules]
                variables: {gold: 0}
                rules: {pay: {every: 1, steps: gold -= 40}}
                inputs: [{tick: 0, setVariable: {name: gold, value: 30}}]
                invariants: {solvent: tick < 1 or gold > 0}
                """));
        assertThat(small).content().contains("pay:", "setVariable");
    }

    @Test
    void shrinksSpawnsOverTimeInAWorldWhereNothingMoves() throws IOException {
        Path small = shrunk(RuleFiles.file(folder, """
                plugins: [rules]
                components: {guest: {}}
                prefabs: {guest: {guest: {}}}
                spawns: {guests: {prefab: guest, count: 30, start: 0.1, rate: 30}}
                invariants: {room: count(guest) < 4}
                """));
        assertThat(Outcome.of("run", small).err()).contains("invariant \"room\" is false");
        assertThat(small).content().contains("count: 4");
    }

    @Test
    void shrinksARunThatThrows() throws IOException {
        Path small = shrunk(RuleFiles.file(folder, """
                plugins: {rules: {maxEntities: 200}}
                components: {germ: {}}
                prefabs: {germ: {germ: {}}, dust: {}}
                spawns: {dust: {prefab: dust, count: 9}, germs: {prefab: germ, count: 5}}
                rules: {split: {each: germ, steps: spawn germ}}
                """));
        assertThat(Outcome.of("run", small).err()).contains("\"rules.split\" failed at tick 5");
        assertThat(small).content().contains("count: 4").doesNotContain("dust");
    }

    @Test
    void refusesARunThatDoesNotFailAndItsOwnInput() throws IOException {
        Path file = Hill.in(folder);
        Outcome.of("shrink", file, "--out", folder.resolve("small.yaml"))
                .assertBadInput("neither breaks an invariant nor throws");
        Outcome.of("shrink", file, "--out", file).assertBadInput("this command reads it");
        assertThat(folder.resolve("small.yaml")).doesNotExist();
    }

    /** What the shrinker starts from must be the scenario itself. */
    @ParameterizedTest
    @MethodSource("dev.tactus.scenarios.Library#names")
    @Tag("full")
    void aScenarioThatIsWrittenAgainRunsTheSame(String name) throws IOException {
        ScenarioLoader loader = Scenario.fromLibrary(name);
        Path copy = Files.writeString(
                folder.resolve(name + ".yaml"), YamlWriter.of(FlatScenario.of(loader.bundle(), loader.catalog())));
        assertThat(Outcome.of("run", copy, "--ticks", 2).result())
                .isEqualTo(Outcome.of("run", name, "--ticks", 2).result());
    }

    @Test
    void mistakesInFilesAndOnlyAreRefused() throws IOException {
        Outcome.of("check", RuleFiles.file(folder, "files: {a.map: {gzip: AAAA}}"))
                .assertBadInput(":2:23:", "not gzip");
        Outcome.of("check", RuleFiles.file(folder, "prefabs: {a: {}}\nspawns: {a: {prefab: a, count: 3, only: [3]}}"))
                .assertBadInput(":3:42:", "0 to 2");
    }

    @Test
    void takesChildrenAndVariationsOutAndCountsThem() throws IOException {
        Path file = RuleFiles.file(folder, """
        ticks: 50
        plugins: [motion]
        prefabs:
          cart: {velocity: {x: 30}, children: {lamp: {children: {flame: {}}}, load: {}}}
        spawns: {carts: {prefab: cart, count: 3, vary: {velocity.z: [0, 1]}}}
        invariants: {near: all(position.x < 10)}
        """);
        Path small = folder.resolve("small.yaml");

        assertThat(Outcome.of("shrink", file, "--out", small).result()).contains("From 12 entities", "to 1 entity");
        assertThat(small).content().doesNotContain("lamp", "vary");
    }

    @Test
    void aRunThatIsRefusedIsNoFailureToShrink() throws IOException {
        Plugin picky = new Plugin() {
            @Override
            public String name() {
                return "picky";
            }

            @Override
            public void install(WorldBuilder builder) {
                builder.afterEachTick(world -> () -> {
                    throw new BadInputException(Place.of("picky"), "there is no room");
                });
            }
        };
        Shrink shrink = Shrink.of(
                Scenario.fromFile(RuleFiles.file(folder, "plugins: [picky]")).plugin(picky));

        assertThatThrownBy(() -> shrink.run(folder.resolve("runs")))
                .hasMessageContaining("is refused")
                .hasMessageContaining("no room");
    }
}
