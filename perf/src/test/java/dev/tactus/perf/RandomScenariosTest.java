package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Features in mixes that nobody has thought of keep the promises too. {@code -Dtactus.scenarios=N} tries more, and {@code -Dtactus.seed=N} skips those before. */
@Tag("full")
class RandomScenariosTest {
    private static final int TICKS = 120;

    @TempDir
    Path folder;

    static LongStream seeds() {
        // In 813, quarry that does not walk comes back, and has a body of its own.
        // In 1717, a walker with an empty attachment takes a link.
        return LongStream.concat(
                LongStream.rangeClosed(Long.getLong("tactus.seed", 1), Long.getLong("tactus.scenarios", 12)),
                LongStream.of(813, 1717));
    }

    private static List<Long> hashes(World world, Runnable afterTick) {
        return LongStream.range(world.tick(), TICKS)
                .mapToObj(tick -> {
                    world.step();
                    afterTick.run();
                    return world.hash();
                })
                .toList();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void isDeterministicAndAllocatesNothing(long seed) throws IOException {
        Scenario scenario = Scenario.fromFile(Files.writeString(folder.resolve("random.yaml"), RandomScenario.of(seed)))
                .load();
        Snapshot half = new Snapshot();
        try (World serial = scenario.newWorld(builder -> builder.checked(true));
                World split = scenario.newWorld(builder -> builder.threads(3));
                World restored = scenario.newWorld(builder -> builder.threads(2).seed(-1))) {
            TraceChecks trace = new TraceChecks(serial, scenario.entity("a"));
            while (serial.tick() < TICKS / 2) {
                serial.step();
                trace.afterTick();
            }
            serial.save(half);
            List<Long> rest = hashes(serial, trace::afterTick);
            assertThat(hashes(split, () -> {})).endsWith(rest.toArray(Long[]::new));
            restored.restore(half);
            assertThat(hashes(restored, () -> {})).isEqualTo(rest);
            AllocationGate.check(split, 0, TICKS);
        }
    }
}
