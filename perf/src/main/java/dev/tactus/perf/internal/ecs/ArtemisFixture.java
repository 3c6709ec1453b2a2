package dev.tactus.perf.internal.ecs;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import java.util.stream.IntStream;

/**
 * artemis-odb with an archetype, mappers and pooled components. It tells its subscriptions of changes only when the world is processed, so each
 * step ends with that, and a query then finds what it does in the other engines.
 */
public final class ArtemisFixture extends EcsFixture {
    /** Public, like the others, since artemis makes them by reflection. */
    public static final class Place extends PooledComponent {
        float x;
        float y;
        float z;

        public Place() {}

        @Override
        protected void reset() {
            x = 0;
            y = 0;
            z = 0;
        }
    }

    /** A velocity. */
    public static final class Speed extends PooledComponent {
        float x;
        float y = 1;
        float z = 2;

        public Speed() {}

        @Override
        protected void reset() {
            x = 0;
            y = 1;
            z = 2;
        }
    }

    /** What is added and removed. */
    public static final class Health extends PooledComponent {
        float points = 7;

        public Health() {}

        @Override
        protected void reset() {
            points = 7;
        }
    }

    private final World world = new World(new WorldConfiguration().expectedEntityCount(COUNT));
    private final Archetype mover =
            new ArchetypeBuilder().add(Place.class).add(Speed.class).build(world);
    private final ComponentMapper<Speed> speeds = world.getMapper(Speed.class);
    private final ComponentMapper<Health> healths = world.getMapper(Health.class);
    private final int[] entities = new int[COUNT];

    ArtemisFixture() {}

    @Override
    void createAll() {
        for (int i = 0; i < COUNT; i++) {
            entities[i] = world.create(mover);
            speeds.get(entities[i]).x = (float) i;
        }
        world.process();
    }

    @Override
    void destroyAll() {
        for (int entity : entities) world.delete(entity);
        world.process();
    }

    @Override
    void addToAll() {
        for (int entity : entities) healths.create(entity);
        world.process();
    }

    @Override
    void removeFromAll() {
        for (int entity : entities) healths.remove(entity);
        world.process();
    }

    @Override
    double readAll(int[] order) {
        double sum = 0;
        for (int i : order) sum += speeds.get(entities[i]).x;
        return sum;
    }

    @Override
    double digest() {
        return IntStream.of(entities)
                .filter(speeds::has)
                .mapToDouble(entity -> (double) speeds.get(entity).x
                        + speeds.get(entity).y
                        + speeds.get(entity).z
                        + (healths.has(entity) ? healths.get(entity).points : 0))
                .sum();
    }
}
