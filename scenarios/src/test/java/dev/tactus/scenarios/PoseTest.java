package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.hunt.Caught;
import dev.tactus.components.motion.Position;
import dev.tactus.components.rig.LimbState;
import dev.tactus.ecs.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoseTest {
    @TempDir
    Path folder;

    private static void assertFeetHold(ScenarioLoader loader) {
        World world = loader.set("bipeds", "60").load().newWorld();
        while (world.tick() < 600) {
            world.step();
        }
        assertThat(world.metric("footfalls")).isGreaterThan(1000);
        assertThat(world.metric("footErrorMax")).isLessThan(0.01);
        assertThat(world.metric("footSlideMax")).isLessThan(0.001);
    }

    @Test
    void theBipedsFeetHold() {
        assertFeetHold(Scenario.fromLibrary("pose"));
    }

    @Test
    void aCapturedWalksFeetHold() {
        assertFeetHold(Scenario.fromLibrary("pose")
                .set("rig", Samples.outside("rigs/cmu_12_01_walk.bvh").toString()));
    }

    @Test
    void withoutItsModifiersAFootIsSeenToMissTheGround() throws IOException {
        World world = Scenario.fromFile(pose("[footLock, footOnGround, pelvisOffset]", "[]"))
                .load()
                .newWorld();
        while (world.tick() < 100) {
            world.step();
        }
        assertThat(List.of(world.metric("footErrorMax"), world.metric("footSlideMax")))
                .allMatch(metres -> metres > 0.05);
    }

    @Test
    void inTheHuntPreyIsCaughtWhereTheLimbIs() {
        World world = Scenario.fromLibrary("hunt")
                .set("giants", "10")
                .set("prey", "200")
                .load()
                .newWorld();
        Set<String> actions = new TreeSet<>();
        world.onEvent(Caught.TYPE, caught -> {
            LimbState limb = world.get(caught.hunter(), LimbState.LIST)
                    .get(caught.action().name().equals("stomp") ? 1 : 3);
            Position prey = world.get(caught.quarry(), Position.TYPE);
            assertThat(Math.hypot(prey.x() - limb.x(), prey.z() - limb.z())).isLessThan(1.5);
            assertThat(limb.y()).isLessThan(1.5f);
            actions.add(caught.action().name());
        });
        while (world.tick() < 900) {
            world.step();
        }
        assertThat(actions).containsExactly("grab", "stomp");
    }

    private Path pose(String right, String wrong) throws IOException {
        assertThat(Library.text("pose")).contains(right);
        return Files.writeString(
                folder.resolve("pose.yaml"), Library.text("pose").replace(right, wrong));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
rig: figure | rig: figur | unknown rig "figur"; did you mean "figure"?
module: [footing] | module: [footin] | unknown module "footin"
limb: rightFoot | limb: rightPaw | "rightPaw"
depth: 0.55 | dept: 0.55 | did you mean "depth"?
[footLock, | [footLok, | did you mean "footLock"?
[footLock, | [gesture, | no kind of modifier
height: 1.65} | head: Skull} | Skull
        height: 1.65} | limbs: {leftFoot: {joints: [Neck]}}} | name three or more
height: 1.65} | limbs: {tail: {joints: [Head, Neck, Chest]}}} | are no chain
height: 1.65} | up: y, forward: minus-y} | up and forward lie along one axis
""")
    void aMistakeIsRefused(String right, String wrong, String message) throws IOException {
        Outcome.of("check", pose(right, wrong)).assertBadInput("pose.yaml", message);
    }
}
