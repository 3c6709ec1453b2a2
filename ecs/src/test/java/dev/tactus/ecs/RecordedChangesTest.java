package dev.tactus.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Symbol;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host's changes replay in a world that knows more names than the recorded one did. */
class RecordedChangesTest {
    @TempDir
    Path folder;

    record Label(Symbol text) {
        static final Component<Label> TYPE = Component.of(MethodHandles.lookup(), "test.label", Label.class);
    }

    private void assertReplays(WorldBuilder builder, long... ticks) throws IOException {
        try (World recorded = World.builder().register(Label.TYPE).build()) {
            recorded.record(folder.resolve("labels"), Map.of());
            for (int tick = 1; tick <= 5; tick++) {
                recorded.step();
                recorded.spawn(new Label(Symbol.of("made at " + tick)));
            }
        }
        try (World world = builder.register(Label.TYPE).build();
                Replay replay = Recording.open(folder.resolve("labels")).replayIn(world)) {
            for (long tick : ticks) {
                replay.seek(tick);
                assertThat(replay.difference()).isEmpty();
                assertThat(world.entityCount()).isEqualTo(tick);
                assertThat(world.get(tick, Label.TYPE).text().name()).isEqualTo("made at " + tick);
            }
        }
    }

    @Test
    void whenItHasAnotherType() throws IOException {
        assertReplays(World.builder().register(Heat.TYPE), 4);
    }

    @Test
    void whenItHasMetLaterSymbolsAndSeeksBack() throws IOException {
        assertReplays(World.builder(), 4, 2);
    }
}
