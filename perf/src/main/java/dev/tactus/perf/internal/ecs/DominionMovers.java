package dev.tactus.perf.internal.ecs;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;

/** Plain objects on either engine of Dominion's API, through {@code findCompositionsWith}, its query that skips the entities. */
final class DominionMovers extends Movers<Entity> {
    static final class Place {
        float x;
        float y;
        float z;
    }

    static final class Speed {
        float x;
        float y;
        float z;
    }

    private final Dominion dominion;
    private final Composition.Of2<Place, Speed> mover;

    private DominionMovers(Dominion dominion) {
        super(COUNT);
        this.dominion = dominion;
        this.mover = dominion.composition().of(Place.class, Speed.class);
    }

    static DominionMovers onTactus() {
        return new DominionMovers(Dominion.factory("dev.tactus").create());
    }

    /** Its banner would land among the results. */
    static DominionMovers onOwnEngine() {
        return new DominionMovers(ownEngine());
    }

    static Dominion ownEngine() {
        System.setProperty("dominion.show-banner", "false");
        return Dominion.create();
    }

    @Override
    Entity create(float velocityX, float velocityY, float velocityZ) {
        Place place = new Place();
        Speed speed = new Speed();
        speed.x = velocityX;
        speed.y = velocityY;
        speed.z = velocityZ;
        return dominion.createPreparedEntity(mover.withValue(place, speed));
    }

    @Override
    void destroy(Entity entity) {
        dominion.deleteEntity(entity);
    }

    @Override
    public void run() {
        for (Results.With2<Place, Speed> found : dominion.findCompositionsWith(Place.class, Speed.class)) {
            Place place = found.comp1();
            Speed speed = found.comp2();
            place.x += speed.x * SECONDS;
            place.y += speed.y * SECONDS;
            place.z += speed.z * SECONDS;
        }
    }

    @Override
    public double outcome() {
        double sum = 0;
        for (Place place : dominion.findCompositionsWith(Place.class)) sum += (double) place.x + place.y + place.z;
        return sum;
    }

    @Override
    public void close() {
        dominion.close();
    }
}
