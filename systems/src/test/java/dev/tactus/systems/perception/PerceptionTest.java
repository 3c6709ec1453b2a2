package dev.tactus.systems.perception;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.perception.Footsteps;
import dev.tactus.components.perception.Forgotten;
import dev.tactus.components.perception.Heard;
import dev.tactus.components.perception.Hearing;
import dev.tactus.components.perception.Lost;
import dev.tactus.components.perception.Memory;
import dev.tactus.components.perception.Noise;
import dev.tactus.components.perception.Notices;
import dev.tactus.components.perception.Proxy;
import dev.tactus.components.perception.Seen;
import dev.tactus.components.perception.Sight;
import dev.tactus.components.perception.Team;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.internal.path.TestMaps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PerceptionTest {
    /** A wall at x 10 to 11, from z 0 to 10. */
    private static final GridMap YARD = GridMap.of(40, 40, (column, row) -> column == 10 && row < 10);

    private final List<String> told = new ArrayList<>();

    private World on(GridMap map) {
        World world = World.builder()
                .checked(true)
                .ticksPerSecond(10)
                .resource(GridMap.RESOURCE, map)
                .plugin(new PerceptionPlugin())
                .build();
        world.onEvent(Seen.TYPE, event -> told.add("seen " + event.target()));
        world.onEvent(Lost.TYPE, event -> told.add("lost " + event.target()));
        world.onEvent(Forgotten.TYPE, event -> told.add("forgotten " + event.target()));
        world.onEvent(Heard.TYPE, event -> told.add("heard " + event.source()));
        return world;
    }

    private static void put(World world, long entity, float x, float z, int ticks) {
        world.set(entity, new Position(x, 0, z));
        for (int i = 0; i < ticks; i++) {
            world.step();
        }
    }

    @Test
    void sightEqualsABruteForceRayTest() {
        int sightings = 0;
        for (long seed = 0; seed < 30; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = TestMaps.noise(40, 0.06, seed);
            World world = on(map);
            List<Long> all = Stream.generate(() -> world.spawn(
                            new Position(random.nextFloat(40), 0, random.nextFloat(40)),
                            new Team("team" + random.nextInt(3)),
                            new Heading(random.nextFloat(-1, 1), random.nextFloat(-1, 1)),
                            new Sight(random.nextFloat(25), 0, random.nextFloat(360), random.nextFloat(3))))
                    .limit(90)
                    .toList();
            world.step();
            for (long observer : all) {
                Position at = world.get(observer, Position.TYPE);
                List<Long> expected = all.stream()
                        .filter(other -> sees(world, map, observer, other))
                        .sorted(Comparator.comparingDouble(other -> Math.hypot(
                                world.get(other, Position.X) - at.x(), world.get(other, Position.Z) - at.z())))
                        .limit(8)
                        .toList();
                assertThat(world.get(observer, Proxy.LIST).stream().map(Proxy::target))
                        .containsExactlyElementsOf(expected);
                sightings += expected.size();
            }
        }
        assertThat(sightings).isGreaterThan(5000);
    }

    private static boolean sees(World world, GridMap map, long observer, long other) {
        Position from = world.get(observer, Position.TYPE);
        Position to = world.get(other, Position.TYPE);
        Sight sight = world.get(observer, Sight.TYPE);
        double distance = Math.hypot(to.x() - from.x(), to.z() - from.z());
        double aside = Math.IEEEremainder(
                Math.atan2(to.z() - from.z(), to.x() - from.x())
                        - Math.atan2(world.get(observer, Heading.Z), world.get(observer, Heading.X)),
                2 * Math.PI);
        return world.get(observer, Team.NAME) != world.get(other, Team.NAME)
                && distance <= sight.range()
                && (distance <= sight.nearRange() || Math.toDegrees(Math.abs(aside)) <= sight.fieldOfView() / 2)
                && TestMaps.isVisible(map, from.x(), from.z(), to.x(), to.z());
    }

    @Test
    void aProxyFollowsWhatIsSeenAndThenStaysUntilItIsForgotten() {
        World world = on(YARD);
        long observer =
                world.spawn(new Position(5, 0, 5), new Sight(10, 15, 360, 0), new Memory(1), new Notices("prey"));
        long target = world.spawn(new Team("prey"));
        world.spawn(new Position(6, 0, 5), new Team("birds"));
        put(world, target, 5, 16, 1);
        assertThat(told).isEmpty();
        put(world, target, 5, 15, 1);
        put(world, target, 5, 20, 1);
        assertThat(told).containsExactly("seen 2");
        put(world, target, 12, 5, 10);
        assertThat(world.get(observer, Proxy.LIST))
                .containsExactly(new Proxy(target, Symbol.of("prey"), 5, 0, 20, false, 10));
        world.step();
        assertThat(told).containsExactly("seen 2", "lost 2", "forgotten 2");
        assertThat(world.get(observer, Proxy.LIST)).isEmpty();
    }

    @Test
    void onlyAnObserverThatWatchesKnowsThatATargetIsGone() {
        World world = on(YARD);
        long observer = world.spawn(new Position(5, 0, 5), new Sight(10, 0, 360, 0));
        long watched = world.spawn(new Position(6, 0, 5), new Team("prey"));
        long hidden = world.spawn(new Team("prey"));
        put(world, hidden, 7, 5, 1);
        put(world, hidden, 12, 5, 1);
        world.despawn(watched);
        world.despawn(hidden);
        world.spawn(new Position(12, 0, 5), new Team("prey"));
        world.step();
        assertThat(told).containsExactly("seen 2", "seen 3", "lost 3", "lost 2", "forgotten 2");
        assertThat(world.get(observer, Proxy.LIST)).extracting(Proxy::target).containsExactly(hidden);
    }

    @Test
    void aNoiseCarriesThroughWallsAsFarAsItsRangeAndPlacesAProxy() {
        World world = on(YARD);
        long listener = world.spawn(new Position(5, 0, 5), new Hearing(2), new Team("guards"));
        long thief = world.spawn(new Position(30, 0, 30), new Team("thieves"));
        world.spawn(new Position(6, 0, 5), new Team("guards"), new Velocity(0.1f, 0, 0), new Footsteps(10, 0.1f));
        world.offer(new Noise(thief, 13, 5, 3.9f));
        world.offer(new Noise(thief, 12, 5, 3.5f));
        world.offer(new Noise(Entities.NONE, 5, 6, 1));
        world.step();
        world.step();
        assertThat(told).containsExactly("heard 2", "heard 0");
        assertThat(world.get(listener, Proxy.LIST))
                .containsExactly(new Proxy(thief, Symbol.of("thieves"), 12, 0, 5, false, 1));
        world.spawn(new Position(12, 0, 5), new Team("thieves"), new Velocity(0.1f, 0, 0), new Footsteps(5, 0.5f));
        put(world, thief, 30, 30, 10);
        assertThat(told).endsWith("heard 0", "heard 4", "heard 4");
    }

    @Test
    void aFullListMakesRoomForAMuchNearerTarget() {
        World world = on(YARD);
        long observer = world.spawn(new Position(25, 0, 20), new Sight(15, 0, 360, 0));
        for (int i = 0; i < 9; i++) {
            world.spawn(new Position(25, 0, 30 + i / 4f), new Team("prey"));
        }
        world.step();
        long near = world.spawn(new Team("prey"));
        put(world, near, 25, 22, 3);
        assertThat(world.get(observer, Proxy.LIST))
                .extracting(Proxy::target)
                .containsExactly(2L, 3L, 4L, 5L, 6L, 7L, 8L, near);
        assertThat(told).hasSize(11);
    }
}
