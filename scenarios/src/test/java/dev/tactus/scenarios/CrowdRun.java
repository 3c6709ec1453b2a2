package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector2d;

/** A scenario on open ground, and where its walkers are. */
record CrowdRun(Scenario scenario, World world) {
    static Path file(Path folder, int width, int depth, String rest) throws IOException {
        String rows = String.join(", ", Collections.nCopies(depth, "'" + ".".repeat(width) + "'"));
        return Files.writeString(
                folder.resolve("crowd.yaml"),
                "version: 1\nmap: {rows: [" + rows
                        + "]}\nplugins: [avoidance, destinations, flow, patrols, study, wander]\n" + rest);
    }

    static CrowdRun of(Path folder, int width, int depth, String rest) throws IOException {
        Scenario scenario = Scenario.fromFile(file(folder, width, depth, rest)).load();
        return new CrowdRun(scenario, scenario.newWorld());
    }

    Position at(String name) {
        return world.get(scenario.entity(name), Position.TYPE);
    }

    /** Those that are in the world. */
    Map<Long, Position> walkers() {
        Map<Long, Position> places = new TreeMap<>();
        for (Cursor rows = world.query(Query.with(Walker.TYPE)); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) {
                places.put(rows.entities()[row], world.get(rows.entities()[row], Position.TYPE));
            }
        }
        return places;
    }

    /** The least distance between two middles, as a share of their radii together. */
    double closest() {
        List<Map.Entry<Long, Position>> all = List.copyOf(walkers().entrySet());
        double[] radii = all.stream()
                .mapToDouble(each -> world.get(each.getKey(), Body.RADIUS))
                .toArray();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < all.size(); i++) {
            Position one = all.get(i).getValue();
            for (int j = 0; j < i; j++) {
                Position other = all.get(j).getValue();
                least = Math.min(
                        least, Vector2d.distance(one.x(), one.z(), other.x(), other.z()) / (radii[i] + radii[j]));
            }
        }
        return least;
    }

    void stepApart(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
            assertThat(closest()).as("at tick %d", world.tick()).isGreaterThan(0.9);
        }
    }

    void step(int ticks) {
        for (int tick = 0; tick < ticks; tick++) world.step();
    }
}
