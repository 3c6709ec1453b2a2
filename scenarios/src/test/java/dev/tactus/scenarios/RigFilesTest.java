package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.rig.Animation;
import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Rigs;
import dev.tactus.ecs.World;
import dev.tactus.systems.ik.IkPlugin;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RigFilesTest {
    @TempDir
    Path folder;

    private String at(Path file, String key) {
        return Outcome.of("rig", file, "--at", key).result();
    }

    private static Map<String, Vector3f> joints(Stream<String> lines) {
        Map<String, Vector3f> joints = new LinkedHashMap<>();
        lines.map(line -> line.split(",", -1))
                .forEach(cells -> joints.put(
                        cells[0],
                        new Vector3f(
                                Float.parseFloat(cells[1]), Float.parseFloat(cells[2]), Float.parseFloat(cells[3]))));
        return joints;
    }

    static void assertMatches(String printed, Stream<String> lines) {
        Map<String, Vector3f> expected = joints(lines);
        Map<String, Vector3f> found = joints(printed.lines().skip(1));
        DoubleSummaryStatistics heights =
                expected.values().stream().mapToDouble(place -> place.y).summaryStatistics();
        assertThat(found.keySet()).containsExactlyElementsOf(expected.keySet());
        expected.forEach((name, place) -> assertThat((double) found.get(name).distance(place))
                .as(name)
                .isLessThan(Math.max(1e-6, 1e-4 * (heights.getMax() - heights.getMin()))));
    }

    @ParameterizedTest
    @CsvSource({
        "CesiumMan.glb, CesiumMan, add",
        "cmu_12_01_walk.bvh, cmu_12_01_walk, add",
        "makehuman_benchmark.bvh, makehuman_benchmark, add",
        "rokoko_jesse_dance.bvh, rokoko_jesse_dance, add",
        "rokoko_jesse_dance.bvh, rokoko_jesse_dance.replace, replace",
        "cmu_12_01_walk.bvh, cmu_12_01_walk, auto",
        "makehuman_benchmark.bvh, makehuman_benchmark, auto",
        "rokoko_jesse_dance.bvh, rokoko_jesse_dance.replace, auto"
    })
    void realFilesMatchOtherReaders(String file, String answers, String positions) throws IOException {
        Map<String, List<String>> byKey =
                Files.readAllLines(Samples.outside("rigs/" + answers + ".expected.csv")).stream()
                        .skip(1)
                        .map(line -> line.split(",", 2))
                        .collect(Collectors.groupingBy(
                                cells -> cells[0], Collectors.mapping(cells -> cells[1], Collectors.toList())));
        assertThat(byKey).isNotEmpty();
        byKey.forEach((key, lines) -> assertMatches(
                Outcome.of("rig", Samples.outside("rigs/" + file), "--at", key, "--positions", positions)
                        .result(),
                lines.stream()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"CesiumMan.glb", "cmu_12_01_walk.bvh", "rokoko_jesse_dance.bvh"})
    void withoutModifiersARealClipComesOutUnchanged(String file) {
        Rig rig = RigFiles.read(Samples.outside("rigs/" + file));
        World world = World.builder()
                .plugin(new IkPlugin())
                .resource(Rigs.RESOURCE, new Rigs(Map.of("biped", rig), Map.of()))
                .build();
        long figure = world.spawn(Rigged.TYPE.defaults());
        for (int tick = 0; tick < 200; tick++) {
            world.step();
            Pose pose =
                    Pose.of(rig.skeleton(), rig.clips().values().iterator().next(), world.get(figure, Animation.TIME));
            assertThat(world.get(figure, Joint.LIST))
                    .isEqualTo(IntStream.range(0, rig.skeleton().size())
                            .mapToObj(joint -> new Joint(pose.position(joint), pose.rotation(joint)))
                            .toList());
        }
    }

    @Test
    void aBvhFileGivesWhatPaperDoes() throws IOException {
        Path file = Files.writeString(folder.resolve("leg.bvh"), Samples.BVH);
        assertMatches(at(file, "rest"), Stream.of("hip,0,5,0", "my knee,0,3,0", "ankle,0,2,0"));
        assertMatches(at(file, "1"), Stream.of("hip,1,5,0", "my knee,3,5,0", "ankle,3,5,-1"));
        assertMatches(
                Outcome.of("rig", file, "--at", "motion@0", "--positions", "replace")
                        .result(),
                Stream.of("hip,0,0,0", "my knee,0,-2,0", "ankle,0,-3,0"));
        Outcome.of("rig", file, "--at", "2").assertBadInput("the frame");
        Outcome.of("rig", file, "--at", "moton@1").assertBadInput("did you mean \"motion\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
Frames: 2 | Frames: 3 | the end of the file; is it cut short?
Frames: 2 | Frames: 1 | more here than the 1 frames
Frames: 2 | Frames: 2000000000 | the number of frames must be
Time: 0.5 | Time: 0 | the frame time must be above 0
Time: 0.5 | Time: 0,5 | a number with a decimal point
1 0 0 90 | NaN 0 0 90 | leg.bvh:18:1: expected a finite number
1 Xrotation | 0 | frame 0 ends here, in the middle of a line
1 Xrotation | 1 Wrotation | leg.bvh:7:16: expected a channel
HIERARCHY | Kaydara FBX | this is no BVH, glTF or GLB file
""")
    void aBvhMistakeIsRefused(String right, String wrong, String message) throws IOException {
        Outcome.of("rig", Files.writeString(folder.resolve("leg.bvh"), Samples.BVH.replace(right, wrong)))
                .assertBadInput(message);
    }

    private static final String GLTF = """
{"asset": {"version": "2.0"},
 "nodes": [{"scale": [2, 2, 2], "children": [2]}, {"name": "tip", "translation": [0, 1, 0]},
  {"name": "base", "translation": [0, 1, 0], "children": [1]}],
 "skins": [{"joints": [1, 2]}],
 "animations": [{"name": "nod", "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}],
  "samplers": [{"input": 0, "output": 1, "interpolation": "LINEAR"}]}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
  {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC4"}],
 "bufferViews": [{"buffer": 0, "byteLength": 40}], "buffers": [{"uri": "my%20keys.bin", "byteLength": 40}]}
""";

    /** The base turns a quarter about Z in three seconds. */
    private Path gltf(String right, String wrong) throws IOException {
        ByteBuffer keys = ByteBuffer.allocate(40).order(ByteOrder.LITTLE_ENDIAN);
        keys.asFloatBuffer().put(new float[] {0, 3, 0, 0, 0, 1, 0, 0, (float) Math.sqrt(0.5), (float) Math.sqrt(0.5)});
        Files.write(folder.resolve("my keys.bin"), keys.array());
        return Files.writeString(folder.resolve("a.gltf"), GLTF.replace(right, wrong));
    }

    @Test
    void aGltfFileGivesWhatPaperDoes() throws IOException {
        assertMatches(at(gltf("", ""), "nod@1"), Stream.of("tip,-1," + (2 + Math.sqrt(3)) + ",0", "base,0,2,0"));
        assertMatches(at(gltf("LINEAR", "STEP"), "0@2.9"), Stream.of("tip,0,4,0", "base,0,2,0"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
"children": [2] | "children": [2, 1] | node 1 has two parents
"joints": [1, 2] | "joints": [1, 7] | it names node 7, and has 3
"byteOffset": 8 | "byteOffset": 16 | a.gltf
LINEAR | CUBICSPLINE | 2 times and 2 values
my%20keys.bin | lost.bin | lost.bin
my%20keys.bin | file:keys.bin | only relative paths and data URIs
"byteLength": 40}]} | "byteLe | damaged or cut short
""")
    void aGltfMistakeIsRefused(String right, String wrong, String message) throws IOException {
        Outcome.of("rig", gltf(right, wrong)).assertBadInput(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"CesiumMan.glb", "cmu_12_01_walk.bvh"})
    void aFileThatIsCutShortIsRefused(String name) throws IOException {
        byte[] whole = Files.readAllBytes(Samples.outside("rigs/" + name));
        for (int length = 1; length < whole.length; length = length * 3 + 1) {
            Outcome.of("rig", Files.write(folder.resolve(name), Arrays.copyOf(whole, length)))
                    .assertBadInput(name);
        }
    }
}
