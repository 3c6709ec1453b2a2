package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Scenario files for the tests of rules. */
final class RuleFiles {
    private RuleFiles() {}

    static Path file(Path folder, String text) throws IOException {
        return Files.writeString(folder.resolve("model.yaml"), "version: 1\n" + text);
    }

    static World after(Path folder, int ticks, String text) throws IOException {
        World world = Scenario.fromFile(file(folder, text)).load().newWorld();
        while (world.tick() < ticks) world.step();
        return world;
    }
}
