package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.rig.Joint;
import dev.tactus.ecs.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BvhFilesTest {
    private static final String MOVES = " CHANNELS 3 Xposition Yposition Zposition\n";

    /** 1.8 m from its sole to the top of its head. */
    private static final String TALL = """
HIERARCHY
ROOT Hips { OFFSET 0 1 0 CHANNELS 3 Zrotation Xrotation Yrotation
  JOINT Head { OFFSET 0 0.58 0 End Site { OFFSET 0 0.22 0 } }
  JOINT Ankle { OFFSET 0 -0.92 0 End Site { OFFSET 0 -0.08 0.15 } }
}
MOTION
Frames: 1
Frame Time: 0.04
0 0 0
""";

    @TempDir
    Path folder;

    /** A chain of joints a, b and c, at these heights above one another. Those with a star have position channels. */
    private Path chain(String offsets, String frames) throws IOException {
        StringBuilder text = new StringBuilder("HIERARCHY\n");
        char name = 'a';
        for (String offset : offsets.split(" ", -1)) {
            text.append(name == 'a' ? "ROOT " : "JOINT ").append(name++);
            text.append(" { OFFSET 0 " + offset.replace("*", "") + " 0" + (offset.endsWith("*") ? MOVES : "\n"));
        }
        text.append("} } }\nMOTION\nFrames: 2\nFrame Time: 0.1\n").append(frames.replace(';', '\n'));
        return Files.writeString(folder.resolve("chain.bvh"), text);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
as Blender writes | 10* -4* -5* | 0 10 0 0 -4 0 0 -5 0; 3 9 0 0 -4 0 0 -5 0 | 3,9,0 | 3,5,0 | 3,0,0
the same, lying down | 10* -4* -5* | 0 1 0 0 -4 0 0 -5 0; 3 1 0 0 -4 0 0 -5 0 | 3,1,0 | 3,-3,0 | 3,-8,0
from the rest pose | 10* -4* -5* | 0 0 0 0 0 0 0 0 0; 3 8 0 0 -0.5 0 0 0 0 | 3,18,0 | 3,13.5,0 | 3,8.5,0
only the root, from the floor | 10* -4 -5 | 0 9 -20; 3 9 -21 | 3,9,-21 | 3,5,-21 | 3,0,-21
the same, getting up | 10* -4 -5 | 0 2 0; 3 9 0 | 3,9,0 | 3,5,0 | 3,0,0
only the root, from its offset | 10* -4 -5 | 30 -1 0; 31 0 0 | 31,10,0 | 31,6,0 | 31,1,0
the same, climbing | 10* -4 -5 | 0 0 0; 3 8 0 | 3,18,0 | 3,14,0 | 3,9,0
hips on a reference, from the floor | 0* 10* -5 | 0 0 0 0 9 0; 0 0 0 40 9 0 | 0,0,0 | 40,9,0 | 40,4,0
hips on a reference, from their offset | 0* 10* -5 | 0 0 0 30 0 0; 0 0 0 40 0 0 | 0,0,0 | 40,10,0 | 40,5,0
""")
    void byDefaultPositionsAreReadAsTheirWriterMeantThem(
            String writer, String offsets, String frames, String a, String b, String c) throws IOException {
        RigFilesTest.assertMatches(
                Outcome.of("rig", chain(offsets, frames), "--at", 1).result(), Stream.of("a," + a, "b," + b, "c," + c));
    }

    private List<Joint> posedInAScenario(Path file, String keys) throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), """
version: 1
plugins: [ik]
ik: {rigs: {hero: {file: %s, %s}}}
prefabs: {hero: {rigged: {rig: hero}}}
spawns: {hero: {prefab: hero}}
""".formatted(file.getFileName(), keys));
        Scenario loaded = Scenario.fromFile(scenario).load();
        try (World world = loaded.newWorld()) {
            world.step();
            return world.get(loaded.entity("hero"), Joint.LIST);
        }
    }

    @ParameterizedTest
    @CsvSource({"unit: 1, 9", "positions: auto, 9", "positions: replace, 9", "positions: add, 18"})
    void aScenarioReadsPositionsTheSameWayUnlessItSaysOtherwise(String keys, float hips) throws IOException {
        Path file = chain("10* -4* -5*", "0 10 0 0 -4 0 0 -5 0; 0 10 0 0 -4 0 0 -5 0");
        assertThat(posedInAScenario(file, keys).get(0).position().y()).isEqualTo(hips);
    }

    @ParameterizedTest
    @CsvSource({"height: 1.8, 1", "height: 3.6, 2", "unit: 1, 1"})
    void endSitesCountForTheHeightAndStandOnTheGround(String keys, float scale) throws IOException {
        List<Joint> joints = posedInAScenario(Files.writeString(folder.resolve("tall.bvh"), TALL), keys);
        assertThat(joints.get(1).position().y()).isCloseTo(1.58f * scale, within(1e-5f));
        assertThat(joints.get(2).position().y()).isCloseTo(0.08f * scale, within(1e-5f));
    }

    @ParameterizedTest
    @ValueSource(strings = {":", " : ", ":\t"})
    void aColonNeedsNoSpace(String colon) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.bvh"), TALL.replace(": ", colon).replace("Head", "rig:Head"));
        RigFilesTest.assertMatches(
                Outcome.of("rig", file, "--at", 0).result(),
                Stream.of("Hips,0,1,0", "rig:Head,0,1.58,0", "Ankle,0,0.08,0"));
    }
}
