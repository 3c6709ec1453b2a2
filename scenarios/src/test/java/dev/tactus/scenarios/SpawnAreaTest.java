package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random places in an area. */
class SpawnAreaTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(
                folder.resolve("a.yaml"),
                "version: 1\nplugins: [motion]\nprefabs: {dot: {}, ball: {body: {}}}\n" + text);
    }

    private static List<Position> places(World world) {
        return LongStream.rangeClosed(1, world.entityCount())
                .mapToObj(entity -> world.get(entity, Position.TYPE))
                .toList();
    }

    /** A square of 4 m with a notch to its middle, so 12 m² in all. */
    @Test
    void pointsAreDrawnEvenlyFromAPolygon() throws IOException {
        Path file = file(
                "spawns: {a: {prefab: dot, count: 12000, at: {polygon: [[0, 0], [2, 2], [4, 0], [4, 4], [0, 4]]}}}");
        List<Position> places = places(Scenario.fromFile(file).load().newWorld());
        assertThat(places).allMatch(at -> at.z() >= 2 - Math.abs(at.x() - 2) - 1e-5);
        double[] perCell = new double[16];
        places.forEach(at -> perCell[(int) at.z() * 4 + (int) at.x()] += 0.001);
        assertThat(perCell)
                .containsExactly(new double[] {.5, 0, 0, .5, 1, .5, .5, 1, 1, 1, 1, 1, 1, 1, 1, 1}, within(0.1));
    }

    @Test
    void aPolygonIsCopiedWithTheMap() throws IOException {
        Path file = file("map: {rows: ['#..', '...', '...'], repeat: 2}\n"
                + "spawns: {a: {prefab: ball, count: 30, perCopy: true, at: {polygon: [[0, 0], [2.2, 0], [0, 2.2]]}}}");
        assertThat(places(Scenario.fromFile(file).load().newWorld()).stream().map(at -> at.x() + " " + at.z()))
                .containsOnly("1.5 0.5", "0.5 1.5", "4.5 0.5", "3.5 1.5");
    }

    @Test
    void aPolygonThatCrossesItselfIsRefused() throws IOException {
        Outcome.of("check", file("spawns: {a: {prefab: dot, at: {polygon: [[0, 0], [2, 2], [2, 0], [0, 2]]}}}"))
                .assertBadInput("a.yaml:4:41", "crosses itself");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "at: anywhere, vary: {body.radius: [0.6, 1.4]}",
                "at: [1, 1], vary: {position.x: [3, 6], position.z: [2, 4]}",
                "at: [1, 1], vary: {position.x: [7, 8]}"
            })
    void aBodyHasRoomWhateverVaries(String spawn) throws IOException {
        Path file = file("map: {rows: ['.....', '.....', '.....', '....#']}\n"
                + "spawns: {a: {prefab: ball, count: 50, " + spawn + "}}");
        World world = Scenario.fromFile(file).load().newWorld();
        GridMap map = world.read(GridMap.RESOURCE);
        assertThat(LongStream.rangeClosed(1, 50))
                .allMatch(ball -> hasRoom(
                        map, world.get(ball, Position.X), world.get(ball, Position.Z), world.get(ball, Body.RADIUS)));
    }

    /** Whether a disc lies on open cells. It may touch a wall. */
    private static boolean hasRoom(GridMap map, float x, float z, float radius) {
        if (map.isBlocked(map.cellAt(x), map.cellAt(z))) {
            return false;
        }
        // Rounding must not turn touching into overlapping.
        double reach = radius - 2.0 * Math.ulp(Math.max(x, z));
        for (int row = map.cellAt(z - radius); row <= map.cellAt(z + radius); row++) {
            for (int column = map.cellAt(x - radius); column <= map.cellAt(x + radius); column++) {
                double dx = gap(x, column, map.cellSize());
                double dz = gap(z, row, map.cellSize());
                if (map.isBlocked(column, row) && Math.sqrt(dx * dx + dz * dz) < reach) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double gap(float metres, int cell, double cellSize) {
        return Math.max(0, Math.max(cell * cellSize - metres, metres - (cell + 1.0) * cellSize));
    }
}
