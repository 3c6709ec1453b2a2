package dev.tactus.perf.internal.ecs;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.systems.motion.MotionPlugin;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** A whole {@code world.step()} with the built-in motion plugin, on one thread. */
final class TactusMovers extends Movers<Long> {
    private static final Prefab MOVER = Prefab.named("mover").with(Position.TYPE, Velocity.TYPE);

    /** Six tags make 64 archetypes. */
    private static final List<ComponentType<?>> TAGS =
            List.of(tag(A.class), tag(B.class), tag(C.class), tag(D.class), tag(E.class), tag(F.class));

    final World world;
    private final int archetypes;
    private int made;

    private record A() {}

    private record B() {}

    private record C() {}

    private record D() {}

    private record E() {}

    private record F() {}

    TactusMovers(int count, int archetypes) {
        super(count);
        this.archetypes = archetypes;
        WorldBuilder builder = World.builder().plugin(new MotionPlugin()).prefab(MOVER, count);
        TAGS.forEach(builder::register);
        world = builder.build();
    }

    private static <T extends Record> Component<T> tag(Class<T> record) {
        return Component.of(MethodHandles.lookup(), "bench." + record.getSimpleName(), record);
    }

    @Override
    Long create(float velocityX, float velocityY, float velocityZ) {
        long entity = world.spawn(MOVER);
        world.set(entity, new Velocity(velocityX, velocityY, velocityZ));
        int archetype = made++ % archetypes;
        for (int tag = 0; tag < TAGS.size(); tag++) {
            if ((archetype >> tag & 1) == 1) world.add(entity, TAGS.get(tag));
        }
        return entity;
    }

    @Override
    void destroy(Long entity) {
        world.despawn(entity);
    }

    @Override
    public void run() {
        world.step();
    }

    @Override
    public double outcome() {
        double sum = 0;
        for (Cursor rows = world.query(Query.with(Position.TYPE)); rows.next(); ) {
            for (FloatField axis : List.of(Position.X, Position.Y, Position.Z)) {
                for (int row = rows.from(); row < rows.to(); row++) sum += rows.read(axis)[row];
            }
        }
        return sum;
    }

    @Override
    public void close() {
        world.close();
    }
}
