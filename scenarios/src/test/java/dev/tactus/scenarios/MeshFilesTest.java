package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.Link;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.BakeSettings;
import dev.tactus.components.map.NavMesh;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.formats.meshes.MeshQueries;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.systems.navigation.Pathfinder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Levels as exporters write them, through the commands. */
class MeshFilesTest {
    /** Round the inner corner of an L that is 4 m wide. */
    private static final String QUERIES = "x0,y0,z0,x1,y1,z1\n9,0,2,2,0,9\n9,0,2,9,0,9\n";

    static final String L_SHAPE = "v 0 0 0\nv 10 0 0\nv 10 0 4\nv 4 0 4\nv 4 0 10\nv 0 0 10\nf 1 2 3 4 5 6\n";

    /** A square of 2 m about its origin, as a strip. */
    static final String SCENE = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
             "nodes": [
              {"translation": [5, 0, 2], "children": [1, 2, 3, 4, 5, 7]},
              {"mesh": 0, "scale": [5, 1, 2]},
              {"mesh": 0, "translation": [-3, 0, 5], "rotation": [0, 0.70710678, 0, 0.70710678], "scale": [3, 1, -2]},
              {"name": "ignore:water", "mesh": 0, "scale": [20, 1, 20]},
              {"name": "Mud.001", "scale": [1, 0.5, 1], "extras": {"class": "zone", "rule": "costly", "cost": 2}},
              {"name": "link:hop,kind=jump", "translation": [3, 0, 0], "children": [6]},
              {"translation": [-6, 0, 6]},
              {"name": "spawn:walkers", "mesh": 0, "extras": {"prefab": "walker", "count": 2, "walker": {"speed": 7}}}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 48}],
             "buffers": [{"byteLength": 48, "uri": "data:application/octet-stream;base64,%s"}]}
            """.formatted(base64(-1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0, 1));

    @TempDir
    Path folder;

    private static String base64(float... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(numbers);
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private List<String> paths(Path level, String queries, Object... flags) throws IOException {
        return Outcome.of(Stream.concat(Stream.of("path", level, "--queries", file("q.csv", queries)), Stream.of(flags))
                        .toArray())
                .result()
                .lines()
                .skip(1)
                .toList();
    }

    /** The edge's own cells are no floor, so the corner is at 3.9. */
    private static void assertRoundTheCorner(List<String> answers) {
        assertThat(answers.get(1)).isEqualTo("unreachable,-1");
        assertThat(Double.parseDouble(answers.get(0).replace("reached,", "")))
                .isCloseTo(2 * Math.hypot(5.1, 1.9), within(0.06));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                L_SHAPE,
                "o floor # two quads\nv 0 0 0\nv 10 0 0\nv 10 0 4\nv 0 0 4\nvn 0 1 0\nf -1//1 -2//1 -3//1 -4//1\nv 0 0 4 1 0 0\nv 4 0 4\nv 4 0 10\nv 0 0 10\nf -4 -3 -2 -1\nf 1 1 2\nl 1 2\n",
                L_SHAPE + "o ignore:lid\nv 10 0 10\ng lid_stone\nf 3 4 5 7\n"
            })
    void anObjFileGivesItsFloor(String obj) throws IOException {
        assertRoundTheCorner(paths(file("a.obj", obj), QUERIES, "--radius", 0));
    }

    @Test
    void alsoInCentimetresWithZUpAndFarOut() throws IOException {
        String obj = Pattern.compile("v (\\d+) 0 (\\d+)")
                .matcher(L_SHAPE)
                .replaceAll(at -> "v " + (100 * Integer.parseInt(at.group(1)) - 2_000_000) + " "
                        + -100 * Integer.parseInt(at.group(2)) + " 700");
        assertRoundTheCorner(paths(
                file("a.obj", obj),
                "x0,y0,z0,x1,y1,z1\n-19991,7,2,-19998,7,9\n-19991,7,2,-19991,7,9",
                "--radius",
                0,
                "--scale",
                0.01,
                "--up",
                "z"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 0", "9 0", "9 90", "2 2", "4 2", "3 5"})
    void aRepeatedPointChangesNoWay(String point) throws IOException {
        String plan = "POLYGON ((0 0, 9 0, 9 90, 0 0), (2 2, 4 2, 3 5, 2 2))";
        Path repeated = file("a.wkt", plan.replace(point, point + ", " + point));
        // Over the tip of the hole, as two legs of √5.
        assertThat(paths(repeated, "x0,y0,z0,x1,y1,z1\n1,0,4,5,0,4", "--radius", 0))
                .containsExactly("reached,4.472136");
    }

    @Test
    void roomsThatTouchAreJoined() throws IOException {
        Path plan = file(
                "a.wkt",
                "GEOMETRYCOLLECTION (POLYGON ((0 0, 10 0, 10 4, 0 4, 0 0)),\r\n MULTIPOLYGON (((0 4, 0 10, 4 10, 4 4, 0 4))))");
        assertThat(paths(plan, QUERIES, "--radius", 0)).containsExactly("reached,10.770330", "unreachable,-1");
    }

    @Test
    void aSceneHasTransformsInstancesAndMarkers() throws IOException {
        Path scene = file("a.gltf", SCENE);
        assertRoundTheCorner(paths(scene, QUERIES, "--radius", 0));
        Outcome.of("map", scene, "--out", folder.resolve("a.navmesh")).result();
        for (String map : List.of("a.gltf", "a.navmesh")) {
            Scenario scenario = Scenario.fromFile(file(
                            "a.yaml",
                            "version: 1\nmap: " + map + "\nplugins: [navigation]\nprefabs: {walker: {walker: {}}}"))
                    .load();
            World world = scenario.newWorld();
            assertThat(world.get(1, Walker.SPEED)).isEqualTo(7);
            assertThat(world.get(2, Position.X)).isBetween(4f, 6f);
            assertThat(world.get(scenario.entity("hop"), Link.TYPE))
                    .isEqualTo(new Link(Link.Kind.JUMP, new Vector3f(2, 0, 8)));
            assertThat(world.get(scenario.entity("Mud"), Zone.TYPE))
                    .isEqualTo(new Zone(Zone.Rule.COSTLY, 0, 0, 0, 2, false, true, 1));
            assertThat(world.get(scenario.entity("Mud"), Position.TYPE)).isEqualTo(new Position(5, -0.5f, 2));
        }
    }

    @Test
    void instancesOfAnExtensionCount() throws IOException {
        String row = SCENE.replace("\"nodes\": [0]", "\"nodes\": [8]")
                .replace(
                        "\"speed\": 7}}}]",
                        "\"speed\": 7}}}, {\"mesh\": 0, \"extensions\": {\"EXT_mesh_gpu_instancing\": {\"attributes\": {\"TRANSLATION\": 0}}}}]");
        assertThat(Meshes.read(file("a.gltf", row)).min()).isEqualTo(new Vector3f(-2, 0, -2));
    }

    @Test
    void aStoredBakeIsTheBakeAndItsFloorsBakeAgain() throws IOException {
        Path keep =
                file("keep.obj", TextFile.fromLibrary("keep.obj").orElseThrow().text());
        Path stored = folder.resolve("keep.navmesh");
        String summary = Outcome.of("map", keep, "--out", stored, "--obj", folder.resolve("floors.obj"))
                .result();
        assertThat(Outcome.of("map", stored, "--out", folder.resolve("again.navmesh"))
                        .result())
                .isEqualTo(summary)
                .contains("link \"ladder\"");
        assertThat(folder.resolve("again.navmesh")).hasSameBinaryContentAs(stored);
        assertThat(Meshes.read(folder.resolve("floors.obj")).max().y()).isEqualTo(7.4f);

        byte[] bytes = Files.readAllBytes(stored);
        bytes[bytes.length / 2]++;
        Outcome.of("map", Files.write(stored, bytes)).assertBadInput("keep.navmesh", "damaged");
    }

    @Test
    void aBakeTellsOfItsProgress() {
        List<Double> shares = new ArrayList<>();
        Meshes.bake(Blocks.house().triangles(), BakeSettings.USUAL, shares::add);
        assertThat(shares).hasSizeGreaterThan(3).isSorted().endsWith(1.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a.obj | v 0 0 0;v 9 0 0;v 0 9 0;f 1 2 3 | check which axis is up
            a.obj | v 0 0 0;v 0.1 0 0;v 0 0 0.1;f 1 2 3 | check the scale
            a.obj | v 0 0 0;v 9000 0 0;v 0 0 900;f 1 2 3 | give a scale of 0.01
            a.obj | v 0 0 0;v 3000 0 0;v 0 0 3000;f 1 2 3 | give a cellSize of 0.8
            a.obj | v 0 0 0 | has no triangles
            a.obj | v 0 0 0;f 1 2 3 | a.obj:2:1: this face names a vertex
            a.obj | v 0 0 0;v 1,5 0 0 | a.obj:2:1: this line does not have the numbers
            a.obj | v 0 NaN 0 | a.obj:1:1: this vertex is not finite
            a.obj | v 0 0 0;v | a.obj:2:1: this line does not have the numbers
            a.obj | v 0 0 0;v 1 1 | a.obj:2:1: this line does not have the numbers
            a.wkt | POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0)) | not valid at x 2.0, y 2.0
            a.wkt | POLYGON ((0 0, 4 x | not well-known text
            a.wkt | POLYGON ((0 0, 4 0, 4 4, 0 0 | not well-known text
            a.wkt | LINESTRING (0 0, 1 1) | has no polygon
            a.wkt | POLYGON ((500000 0, 500004 0, 500004 4, 500000 0)) | move it nearer
            a.gltf | {"asset": {"version": "2.0"}} | it names scene 0, and has 0
            a.navmesh | hello | this is no baked level
            """)
    void aBadLevelIsRefused(String name, String lines, String message) throws IOException {
        Outcome.of("map", file(name, lines.replace(';', '\n'))).assertBadInput(name, message);
    }

    @Test
    void badQueriesAreRefused() throws IOException {
        Path level = file("a.obj", L_SHAPE);
        Outcome.of("path", level, "--queries", file("q.csv", "x,z\n1,2"))
                .assertBadInput("q.csv:1", "x0,y0,z0,x1,y1,z1");
        Outcome.of("path", level, "--queries", file("q.csv", QUERIES + "1,2,3")).assertBadInput("q.csv:4", "x1");
        Outcome.of("path", level, "--queries", file("q.csv", QUERIES), "--step", 1)
                .assertBadInput("under half the height");
    }

    @Test
    void realLevelsHaveDetoursWaysAndNoLongerOnes() throws IOException {
        double ours = 0;
        double theirs = 0;
        for (String name : List.of("bridge", "dungeon", "undulating")) {
            List<String> queries = Files.readAllLines(Samples.outside("levels/" + name + ".queries.csv"));
            List<String> answers = paths(Samples.outside("levels/" + name + ".obj"), String.join("\n", queries));
            for (int i = 0; i < answers.size(); i++) {
                double own = Double.parseDouble(answers.get(i).replaceAll(".*,", ""));
                double given = Double.parseDouble(queries.get(i + 1).replaceAll(".*,", ""));
                assertThat(own < 0).as("%s: %s", name, queries.get(i + 1)).isEqualTo(given < 0);
                assertThat(own).isLessThanOrEqualTo(Math.max(-1, 1.02 * given));
                ours += Math.max(0, own);
                theirs += Math.max(0, given);
            }
        }
        assertThat(ours / theirs).isBetween(0.985, 0.995);
    }

    /** By brute force over the level's own triangles: each point of a path is on a gentle one, with no other close above it. */
    @Tag("full")
    @ParameterizedTest
    @ValueSource(strings = {"bridge", "dungeon", "undulating"})
    void andNeverLeaveTheFloor(String name) {
        NavMesh mesh = Meshes.read(Samples.outside("levels/" + name + ".obj"));
        float[] triangles = mesh.triangles();
        Pathfinder finder = Pathfinder.of(mesh);
        for (float[] query : MeshQueries.read(TextFile.read(Samples.outside("levels/" + name + ".queries.csv"), 1))) {
            Pathfinder.Path path = finder.path(
                    new Position(query[0], query[1], query[2]),
                    0.3f,
                    new AgentClass(""),
                    new Goal(query[3], query[5]).atHeight(query[4]));
            double y = path.heights().get(0);
            for (int leg = 1; leg < path.corners().size(); leg++) {
                Vector2d from = new Vector2d(
                        path.corners().get(leg - 1).x(),
                        path.corners().get(leg - 1).z());
                Vector2d to = new Vector2d(
                        path.corners().get(leg).x(), path.corners().get(leg).z());
                for (int part = 1, parts = (int) (from.distance(to) / 0.2) + 1; part <= parts; part++) {
                    y = floorUnder(triangles, from.lerp(to, (double) part / parts, new Vector2d()), y);
                }
            }
            assertThat(y).isCloseTo(path.heights().get(path.heights().size() - 1), within(0.05));
        }
    }

    /** The first triangle from a head's height down must be within a step and a slope of the feet. */
    private static double floorUnder(float[] all, Vector2d at, double feet) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < all.length; i += 9) {
            double distance = Intersectiond.intersectRayTriangle(
                    at.x,
                    feet + 1.5,
                    at.y,
                    0,
                    -1,
                    0,
                    all[i],
                    all[i + 1],
                    all[i + 2],
                    all[i + 3],
                    all[i + 4],
                    all[i + 5],
                    all[i + 6],
                    all[i + 7],
                    all[i + 8],
                    1e-12);
            if (distance >= 0) nearest = Math.min(nearest, distance);
        }
        assertThat(nearest).as("at %s from the height %s", at, feet).isCloseTo(1.5, within(0.65));
        return feet + 1.5 - nearest;
    }
}
