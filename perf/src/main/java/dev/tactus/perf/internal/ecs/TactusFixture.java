package dev.tactus.perf.internal.ecs;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.World;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Prefab;
import java.lang.invoke.MethodHandles;
import java.util.stream.LongStream;

final class TactusFixture extends EcsFixture {
    record Health(@Default("7") float points) {
        static final Component<Health> TYPE = Component.of(MethodHandles.lookup(), "bench.health", Health.class);
        static final FloatField POINTS = TYPE.floatField("points");
    }

    private static final Prefab MOVER =
            Prefab.named("mover").with(Position.TYPE, Velocity.TYPE).with(new Velocity(0, 1, 2));

    private final World world =
            World.builder().register(Health.TYPE).prefab(MOVER, COUNT).build();
    private final long[] entities = new long[COUNT];

    @Override
    void createAll() {
        for (int i = 0; i < COUNT; i++) {
            entities[i] = world.spawn(MOVER);
            world.set(entities[i], Velocity.X, (float) i);
        }
    }

    @Override
    void destroyAll() {
        for (long entity : entities) world.despawn(entity);
    }

    @Override
    void addToAll() {
        for (long entity : entities) world.add(entity, Health.TYPE);
    }

    @Override
    void removeFromAll() {
        for (long entity : entities) world.remove(entity, Health.TYPE);
    }

    @Override
    double readAll(int[] order) {
        double sum = 0;
        for (int i : order) sum += world.get(entities[i], Velocity.X);
        return sum;
    }

    @Override
    double digest() {
        return LongStream.of(entities)
                .filter(world::isAlive)
                .mapToDouble(entity -> (double) world.get(entity, Velocity.X)
                        + world.get(entity, Velocity.Y)
                        + world.get(entity, Velocity.Z)
                        + (world.has(entity, Health.TYPE) ? world.get(entity, Health.POINTS) : 0))
                .sum();
    }

    @Override
    public void close() {
        world.close();
    }
}
