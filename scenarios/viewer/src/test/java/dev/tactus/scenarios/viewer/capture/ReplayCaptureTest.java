package dev.tactus.scenarios.viewer.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.World;
import dev.tactus.systems.motion.MotionPlugin;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** The viewer needs only a world, and none of the modules above it. */
class ReplayCaptureTest {
    @Test
    void aWorldThatWasBuiltInCodeGetsAPageThatGrowsWithItsRun() throws IOException {
        World world = World.builder().plugin(new MotionPlugin()).build();
        world.spawn(new Position(0, 0, 0), new Velocity(1, 0, 0));
        ReplayCapture capture = new ReplayCapture(world, "Ball", 1_000_000);
        ByteArrayOutputStream before = new ByteArrayOutputStream();
        ByteArrayOutputStream after = new ByteArrayOutputStream();
        capture.writeTo(before);
        for (int tick = 0; tick < 50; tick++) world.step();
        capture.writeTo(after);
        assertThat(after.toString(StandardCharsets.UTF_8)).contains("<canvas", "id=\"capture\"");
        assertThat(after.size()).isGreaterThan(before.size());
    }
}
