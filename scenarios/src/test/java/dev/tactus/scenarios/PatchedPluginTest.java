package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.Recording;
import dev.tactus.ecs.Replay;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.Formerly;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.RecordType;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's plugin gets a patch that renames one component, and drops a field and another component. */
class PatchedPluginTest {
    private static final String FILE = """
            version: 1
            ticks: 5
            plugins: [game]
            prefabs:
              orc: {life: {hp: 3, luck: 80}, curse: {turns: 2}}
            spawns:
              orc: {prefab: orc}
            invariants: {alive: sum(life.hp) == 3}
            """;

    private record Life(int hp, int luck) {}

    private record Curse(int turns) {}

    @Formerly("game.life")
    private record Health(@Formerly("hp") int points) {}

    private static final Component<Health> HEALTH = Component.of(MethodHandles.lookup(), "game.health", Health.class);

    private static final Plugin RELEASED = new Game(
            List.of(
                    Component.of(MethodHandles.lookup(), "game.life", Life.class),
                    Component.of(MethodHandles.lookup(), "game.curse", Curse.class)),
            world -> {});

    private static final Plugin PATCHED = new Game(
            List.of(HEALTH),
            world -> world.migration("game", 1, old -> {
                old.dropField("game.life", "luck");
                old.drop("game.curse");
            }));

    private record Game(List<RecordType<?>> types, Consumer<WorldBuilder> steps) implements Plugin {
        @Override
        public String name() {
            return "game";
        }

        @Override
        public void install(WorldBuilder world) {
            steps.accept(world);
        }
    }

    @TempDir
    Path folder;

    private ScenarioLoader file(String text) throws IOException {
        return Scenario.fromFile(Files.writeString(folder.resolve("a.yaml"), text));
    }

    @Test
    void aFileAndItsExpressionsMayUseFormerNames() throws IOException {
        Scenario scenario = file(FILE.replace(", luck: 80}, curse: {turns: 2}", "}"))
                .plugin(PATCHED)
                .load();
        try (World world = scenario.newWorld()) {
            scenario.run(world);
            assertThat(world.tick()).isEqualTo(5);
            assertThat(world.get(scenario.entity("orc"), HEALTH).points()).isEqualTo(3);
        }
    }

    @Test
    void aFileThatSetsWhatWasDroppedIsRefused() throws IOException {
        ScenarioLoader loader = file(FILE).plugin(PATCHED);
        assertThatThrownBy(loader::load)
                .hasMessageContainingAll("unknown field \"luck\"", "unknown component \"curse\"");
    }

    @Test
    void aRecordingOfThatFileStillOpens() throws IOException {
        Scenario released = file(FILE).plugin(RELEASED).load();
        Path path = folder.resolve("a.rec");
        try (World world = released.newWorld()) {
            Subscription recorder = world.record(path, released.attachments());
            released.run(world);
            recorder.close();
        }
        Recording recording = Recording.open(path);
        Scenario patched = Scenario.fromRecording(recording).plugin(PATCHED).load();
        try (World world = patched.newWorld();
                Replay replay = recording.replayIn(world)) {
            replay.seek(5);
            assertThat(world.tick()).isEqualTo(5);
            assertThat(world.get(patched.entity("orc"), HEALTH).points()).isEqualTo(3);
        }
    }
}
