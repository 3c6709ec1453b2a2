package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.Position;
import dev.tactus.components.patrol.Waypoint;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Children, carriers and switches in scenario files. */
class ChildrenTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("a.yaml"), "version: 1\n" + text + "\nplugins: [motion]");
    }

    private static void assertAt(World world, long entity, double... expected) {
        Position at = world.get(entity, Position.TYPE);
        assertThat(new double[] {at.x(), at.y(), at.z()}).containsExactly(expected, within(1e-4));
    }

    @Test
    void childrenAreInheritedChangedNamedAndInPlaceFromTheStart() throws IOException {
        Scenario scenario = Scenario.fromFile(file("""
                prefabs:
                  bulb: {attachment: {offset: [0, 0, 1]}}
                  post:
                    children:
                      arm:
                        attachment: {offset: [0, 3, 0], rotation: {yaw: 90}}
                        children: {bulb: {extends: bulb}}
                  tall:
                    extends: post
                    children:
                      arm: {attachment: {offset: {y: 5}}}
                      sign: {}
                  moth: {attachment: {carrier: "tall[1].arm.bulb", offset: [0, -1, 0]}}
                spawns:
                  moth: {prefab: moth}
                  post: {prefab: post, at: [1, 1]}
                  tall: {prefab: tall, at: [[10, 0], [20, 0]]}
                """)).load();
        try (World world = scenario.newWorld()) {
            assertThat(world.entityCount()).isEqualTo(1 + 3 + 2 * 4);
            assertAt(world, scenario.entity("post.arm.bulb"), 2, 3, 1);
            assertAt(world, scenario.entity("tall[0].sign"), 10, 0, 0);
            assertAt(world, scenario.entity("moth"), 21, 4, 0);
            world.despawn(scenario.entity("tall[1]"));
            assertThat(world.entityCount()).isEqualTo(3 + 4);
        }
    }

    @Test
    void aListOfValuesMayLeaveOutTheFieldsThatCameAfterTheFirstRelease() throws IOException {
        Scenario scenario = Scenario.fromFile(file("""
                prefabs: {post: {body: [0.4]}, lamp: {attachment: [post, "", [0, 2, 0]]}}
                spawns: {post: {prefab: post, at: [3, 3]}, lamp: {prefab: lamp}}
                """)).load();
        World world = scenario.newWorld();
        assertThat(world.get(scenario.entity("post"), Body.TYPE)).isEqualTo(new Body(0.4f));
        assertAt(world, scenario.entity("lamp"), 3, 2, 3);
    }

    @Test
    void zonesAndWaypointsMayBeListedAsInTheFirstRelease() throws IOException {
        Scenario scenario = Scenario.fromFile(Files.writeString(folder.resolve("old.yaml"), """
                version: 1
                map: {rows: [......, ......]}
                plugins: [patrols]
                prefabs: {pond: {zone: [wall, 1, 0, 0, 1, false, true]}, round: {waypoint: [[2, 1, 0, 3, 0]]}}
                spawns: {pond: {prefab: pond, at: [5, 1]}, round: {prefab: round}}
                """))
                .load();
        World world = scenario.newWorld();
        assertThat(world.get(scenario.entity("pond"), Zone.TYPE)).isEqualTo(Zone.circle(Zone.Rule.WALL, 1));
        assertThat(world.get(scenario.entity("round"), Waypoint.LIST)).containsExactly(new Waypoint(2, 1, 0, 3, 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"position.x = 10 * random()", "emit strike with x = position.x, z = position.z, radius = 1"})
    void aChildGoesAlongWhenARuleOrARespawnMovesItsCarrier(String step) throws IOException {
        Scenario scenario = Scenario.fromFile(Files.writeString(folder.resolve("moved.yaml"), """
                version: 1
                map: {rows: [............, ............]}
                plugins: [decisions, catching, rules]
                prefabs: {hare: {quarry: {respawnSeconds: 0.1}, children: {hat: {attachment: {offset: [0, 2, 0]}}}}}
                spawns: {hare: {prefab: hare, at: [1, 1]}}
                rules: {move: {each: quarry, every: 0.5, steps: "%s"}}
                """.formatted(step)))
                .load();
        World world = scenario.newWorld();
        Set<Float> places = new HashSet<>();
        while (world.tick() < 120) {
            world.step();
            Position hare = world.get(scenario.entity("hare"), Position.TYPE);
            assertAt(world, scenario.entity("hare.hat"), hare.x(), 2, hare.z());
            places.add(hare.x());
        }
        assertThat(places).hasSizeGreaterThan(3);
    }

    @Test
    void oneThatMayGetOffIsReservedForAmongThoseThatMoveThemselves() throws IOException {
        Scenario scenario = Scenario.fromFile(file("""
                prefabs: {rider: {attachment: {}}}
                spawns: {riders: {prefab: rider, count: 40}}
                """)).load();
        List<Integer> reserved = new ArrayList<>();
        scenario.newWorld(builder -> builder.resourceFrom(Resource.cache("test.room", Resettable.class), setup -> {
            reserved.add(setup.reserved(Query.with(Position.TYPE).without(Carried.TYPE)));
            return () -> {};
        }));
        assertThat(reserved).containsExactly(40);
    }

    @Test
    void aLinkPairsEntitiesWithChildren() throws IOException {
        Scenario scenario = Scenario.fromFile(file("""
                prefabs: {cart: {children: {bed: {}, seat: {attachment: {offset: [0, 1, 0]}}}}, rider: {attachment: {}}}
                spawns:
                  carts: {prefab: cart, at: [[1, 0], [2, 0]]}
                  riders: {prefab: rider, count: 2, link: {attachment.carrier: carts.seat}}
                """)).load();
        assertAt(scenario.newWorld(), scenario.entity("riders[1]"), 2, 1, 0);
    }

    @Test
    void aComponentStartsSwitchedOffAndExpressionsHeedThat() throws IOException {
        assertThat(Outcome.of("run", file("""
                ticks: 30
                prefabs:
                  parked: {velocity: [1, 0, 0], switchedOff: [velocity]}
                  towed: {extends: parked}
                  driven: {extends: parked, switchedOff: []}
                spawns: {a: {prefab: parked}, b: {prefab: driven, count: 2}, c: {prefab: towed}}
                metrics:
                  moving: count(position and velocity)
                  far: count(position.x > 0.9)
                """), "--json").result()).contains("\"moving\":2", "\"far\":2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {a: {attachment: {carrier: y}}, b: {attachment: {carrier: x}}} | {x: {prefab: a}, y: {prefab: b}} | attachment.carrier would form a cycle: y -> x -> y
            {a: {attachment: {carrier: x.c}, children: {c: {}}}} | {x: {prefab: a}} | would form a cycle: x.c -> x -> x.c
            {a: {attachment: {}}} | {x: {prefab: a, count: 2, link: {attachment.carrier: x}}} | would form a cycle: x[0] -> x[0]
            {a: {children: {c: {extends: a}}}} | {x: {prefab: a}} | "a" would be its own descendant: a -> a.c -> a
            {b: {extends: a}, a: {children: {c: {extends: b}}}} | {x: {prefab: a}} | would be its own descendant
            {a: {children: {c: {attachment: {carrier: x}}}}} | {x: {prefab: a}} | a child's carrier is its parent
            {a: {children: {c: {}}}, a.c: {}} | {x: {prefab: a}} | a prefab is named "a.c" too
            {a: {children: {c.d: {}}}} | {x: {prefab: a}} | a child's name has no dot
            {a: {children: {hat: {}}}, b: {attachment: {carrier: x.hatt}}} | {x: {prefab: a}} | has no child "hatt"; did you mean "hat"
            {a: {children: {c: {position: [1, 0, 0]}}}} | {x: {prefab: a}} | a child's place is its parent's
            {a: {children: [c]}} | {x: {prefab: a}} | children: expected a mapping
            {a: {children: {c: {velocty: {}}}}} | {x: {prefab: a}} | did you mean "velocity"
            {a: {switchedOff: [velocty]}} | {x: {prefab: a}} | did you mean "velocity"
            {a: {rotation: {yaw: 90, w: 1}}} | {x: {prefab: a}} | unknown key "w"
            """)
    void aMistakeIsRefusedWithItsPlace(String prefabs, String spawns, String message) throws IOException {
        Outcome.of("check", file("prefabs: " + prefabs + "\nspawns: " + spawns)).assertBadInput("a.yaml:2:", message);
    }

    @Test
    void childrenNeedTheMotionPlugin() throws IOException {
        Path file = Files.writeString(folder.resolve("b.yaml"), "version: 1\nprefabs: {a: {children: {c: {}}}}");
        Outcome.of("check", file).assertBadInput("b.yaml:2:26", "add \"motion: {}\" under plugins");
    }

    @Test
    void aFamilyThatDoublesAtEachLevelIsRefusedQuickly() throws IOException {
        String prefabs = IntStream.range(0, 30)
                .mapToObj(i -> "  p%d: {children: {a: {extends: p%d}, b: {extends: p%d}}}\n".formatted(i, i + 1, i + 1))
                .collect(Collectors.joining());
        Outcome.of("check", file("prefabs:\n" + prefabs + "  p30: {}")).assertBadInput("at most 4096 entities");
    }

    @Test
    void aJointOnACarrierWithoutARigIsWarnedOf() throws IOException {
        Outcome check = Outcome.of(
                "check",
                file("prefabs: {a: {children: {sword: {attachment: {joint: rightHand}}}}}\nspawns: {x: {prefab: a}}"));
        check.result();
        assertThat(check.err()).contains("a.yaml:2:", "no rig with the joint \"rightHand\"");
    }

    @Test
    void theCartsPassengersRideWithItAndGetOff() {
        Scenario cart = Scenario.fromLibrary("cart").load();
        try (World world = cart.newWorld()) {
            cart.runFor(world, 200);
            Position at = world.get(cart.entity("cart"), Position.TYPE);
            assertThat(at.x()).isBetween(8f, 15f);
            assertAt(world, cart.entity("guard"), at.x() + 0.4, 0.6, at.z());
            assertAt(world, cart.entity("merchant"), at.x() - 0.4, 0.6, at.z());
            assertThat(world.get(cart.entity("merchant"), Heading.X)).isCloseTo(-1, within(1e-4f));
            cart.runFor(world, 700);
            assertAt(world, cart.entity("guard"), 22.5, 0, 14.5);
        }
    }
}
