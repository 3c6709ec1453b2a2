package dev.tactus.systems.rewind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.character.Solid;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Teleport;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.rewind.Hitbox;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.systems.character.CharacterPlugin;
import dev.tactus.systems.motion.MotionPlugin;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class RewindTest {
    private static final float RADIUS = 0.3f;

    private final World world = World.builder()
            .checked(true)
            .resource(GridMap.RESOURCE, GridMap.of(40, 40, (column, row) -> column == 30))
            .plugin(new MotionPlugin())
            .plugin(new CharacterPlugin())
            .plugin(new RewindPlugin())
            .build();
    private final SplittableRandom random = new SplittableRandom(3);

    private long cast(Cast cast, double seenAt) {
        world.read(Rewind.RESOURCE).cast(cast, seenAt, world);
        return cast.target();
    }

    private void step(int ticks) {
        for (int i = 0; i < ticks; i++) world.step();
    }

    /** The model marches along the line in steps of 2 mm, among bodies that move by a formula. */
    @Test
    void aCastStopsWhereAMarchDoes() {
        List<float[]> bodies = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            float[] body = {
                random.nextFloat(8, 20), random.nextFloat(8, 20), random.nextFloat(-3, 3), random.nextFloat(-3, 3)
            };
            world.spawn(new Hitbox(), new Position(body[0], 0, body[1]), new Velocity(body[2], 0, body[3]));
            bodies.add(body);
        }
        step(40);
        int hits = 0;
        for (int shot = 0; shot < 150; shot++) {
            double seenAt = random.nextDouble(25, 39);
            float radius = shot % 2 * 0.2f;
            Vector3f way =
                    new Vector3f(random.nextFloat(), random.nextFloat(-0.03f, 0.06f), random.nextFloat()).normalize();
            Cast cast = new Cast().from(Entities.NONE, 2, 1, 2).along(way.x, way.y, way.z, 25, radius);
            if (cast(cast, seenAt) != Entities.NONE) hits++;

            float marched = 0;
            while (marched < 25
                    && !touches(bodies, new Vector3f(2, 1, 2).fma(marched, way), seenAt / 30, RADIUS + radius)) {
                marched += 0.002f;
            }
            assertThat(cast.end(new Vector3f()).distance(2, 1, 2)).isCloseTo(marched, within(0.01f));
        }
        assertThat(hits).isBetween(40, 140);
    }

    private static boolean touches(List<float[]> bodies, Vector3f at, double seconds, float reach) {
        double up = at.y - Math.max(RADIUS, Math.min(Body.TYPE.defaults().height() - RADIUS, at.y));
        for (float[] body : bodies) {
            if (Vector3d.length(at.x - body[0] - body[2] * seconds, up, at.z - body[1] - body[3] * seconds) <= reach) {
                return true;
            }
        }
        return false;
    }

    @Test
    void aDoorShieldsAsItWasAndAWallAlways() {
        long near = world.spawn(new Hitbox(), new Position(20, 0, 5));
        world.spawn(new Hitbox(), new Position(35, 0, 5));
        long door = world.spawn(new Position(10, 0, 5), new Solid(1, 2, 2));
        step(10);
        world.despawn(door);
        step(3);
        world.despawn(near);
        step(3);
        Cast east = new Cast().from(Entities.NONE, 2, 1, 5).along(1, 0, 0, 99, 0);

        assertThat(cast(east, 8)).isEqualTo(door);
        assertThat(cast(east, 11.5)).isEqualTo(near);
        assertThat(cast(east, 0)).isEqualTo(Entities.NONE);
        assertThat(east.end(new Vector3f()).x).isCloseTo(30, within(0.01f));
    }

    @Test
    void aBodyThatJumpedWasNeverInBetween() {
        long body = world.spawn(new Hitbox(), new Position(10, 0, 5));
        step(10);
        world.offer(new Teleport(body, 10, 0, 25));
        step(5);

        assertThat(cast(new Cast().from(Entities.NONE, 2, 1, 15).along(1, 0, 0, 20, 0), 10.5))
                .isEqualTo(Entities.NONE);
        assertThat(cast(new Cast().from(Entities.NONE, 2, 1, 5).along(1, 0, 0, 20, 0), 10.5))
                .isEqualTo(body);
        assertThat(cast(new Cast().from(Entities.NONE, 2, 1, 25).along(1, 0, 0, 20, 0), 11))
                .isEqualTo(body);
    }
}
