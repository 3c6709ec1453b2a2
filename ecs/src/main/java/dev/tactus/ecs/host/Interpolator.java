package dev.tactus.ecs.host;

import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.WorldListener;
import java.util.Arrays;

/**
 * Float fields as they would be between the last two ticks, for drawing at any frame rate. What it shows lags the
 * simulation by up to a tick. Use it on the world's thread.
 *
 * <pre>{@code
 * Interpolator drawn = Interpolator.of(world, Position.TYPE);
 * world.advance(frameNanos);
 * sprite.moveTo(drawn.get(entity, Position.X), drawn.get(entity, Position.Z));
 * }</pre>
 */
public final class Interpolator implements Subscription {
    private final World world;
    private final Component<?> type;
    private final Query query;
    private final FloatField[] fields;
    private final Subscription subscription;

    /** By field and then by {@link Entities#index}: the value before the last tick. */
    private final float[][] before;

    /** Whose values each index holds. */
    private long[] entities = {};

    private boolean closed;

    private Interpolator(World world, Component<?> type) {
        this.world = world;
        this.type = type;
        query = Query.with(type).optional(Disabled.TYPE);
        fields = type.fields().stream().filter(FloatField.class::isInstance).toArray(FloatField[]::new);
        before = new float[type.fields().size()][0];
        world.query(query); // Refuses an unknown type here, and not in the next step.
        subscription = world.listen(new WorldListener() {
            @Override
            public void beforeTick() {
                remember();
            }

            @Override
            public void afterRestore() {
                Arrays.fill(entities, Entities.NONE);
            }
        });
    }

    /** Follows the float fields of one component. */
    public static Interpolator of(World world, Component<?> type) {
        return new Interpolator(world, type);
    }

    /** The value at {@link World#interpolation()}. An entity that is new, or restored, has its current value. */
    public float get(long entity, FloatField field) {
        if (closed) throw new IllegalStateException("This interpolator is closed; make another.");
        BoundType.requireOwner(type, field);
        float now = world.get(entity, field);
        int index = Entities.index(entity);
        if (index >= entities.length || entities[index] != entity) return now;
        float earlier = before[field.index()][index];
        return earlier + (now - earlier) * world.interpolation();
    }

    /** Shows the entity's current values until the next tick, as after a teleport. */
    public void snap(long entity) {
        int index = Entities.index(entity);
        if (index >= 0 && index < entities.length && entities[index] == entity) entities[index] = Entities.NONE;
    }

    @Override
    public void close() {
        subscription.close();
        closed = true;
    }

    private void remember() {
        Arrays.fill(entities, Entities.NONE);
        for (Cursor rows = world.query(query); rows.next(); ) {
            long[] found = rows.entities();
            for (int row = rows.from(); row < rows.to(); row++) {
                if (Entities.index(found[row]) >= entities.length) grow(2 * Entities.index(found[row]));
                entities[Entities.index(found[row])] = found[row];
            }
            for (FloatField field : fields) {
                float[] values = rows.read(field);
                float[] kept = before[field.index()];
                for (int row = rows.from(); row < rows.to(); row++) kept[Entities.index(found[row])] = values[row];
            }
        }
    }

    private void grow(int length) {
        entities = Arrays.copyOf(entities, length);
        for (FloatField field : fields) before[field.index()] = Arrays.copyOf(before[field.index()], length);
    }
}
