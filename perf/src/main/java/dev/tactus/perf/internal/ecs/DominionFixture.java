package dev.tactus.perf.internal.ecs;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.stream.Stream;

/** Dominion's own engine, with prepared compositions and modifiers. */
final class DominionFixture extends EcsFixture {
    private static final class Health {
        final float points;

        Health(float points) {
            this.points = points;
        }
    }

    private final Dominion dominion = DominionMovers.ownEngine();
    private final Composition.Of2<DominionMovers.Place, DominionMovers.Speed> mover =
            dominion.composition().of(DominionMovers.Place.class, DominionMovers.Speed.class);
    private final Composition.ByAdding1AndRemoving<Health> adding =
            dominion.composition().byAdding1AndRemoving(Health.class);
    private final Composition.ByRemoving removing = dominion.composition().byRemoving(Health.class);
    private final Entity[] entities = new Entity[COUNT];

    @Override
    void createAll() {
        for (int i = 0; i < COUNT; i++) {
            DominionMovers.Speed speed = new DominionMovers.Speed();
            speed.x = (float) i;
            speed.y = 1;
            speed.z = 2;
            entities[i] = dominion.createPreparedEntity(mover.withValue(new DominionMovers.Place(), speed));
        }
    }

    @Override
    void destroyAll() {
        for (Entity entity : entities) dominion.deleteEntity(entity);
    }

    @Override
    void addToAll() {
        for (Entity entity : entities) dominion.modifyEntity(adding.withValue(entity, new Health(7)));
    }

    @Override
    void removeFromAll() {
        for (Entity entity : entities) dominion.modifyEntity(removing.withValue(entity));
    }

    @Override
    double readAll(int[] order) {
        double sum = 0;
        for (int i : order) sum += entities[i].get(DominionMovers.Speed.class).x;
        return sum;
    }

    @Override
    double digest() {
        return Stream.of(entities)
                .filter(entity -> !entity.isDeleted())
                .mapToDouble(entity -> {
                    DominionMovers.Speed speed = entity.get(DominionMovers.Speed.class);
                    return (double) speed.x
                            + speed.y
                            + speed.z
                            + (entity.has(Health.class) ? entity.get(Health.class).points : 0);
                })
                .sum();
    }

    @Override
    public void close() {
        dominion.close();
    }
}
