package dev.tactus.net.client;

import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.net.internal.wire.WireSchema;

/** An event of the server's world. It is valid during the call that gives it. */
@SuppressWarnings("NullAway.Init") // The type is set before a listener gets it.
public final class ReceivedEvent extends WireValues {
    final long[] cells;
    EventType<?> type;
    long tick;

    ReceivedEvent(TypeMapping typeMapping) {
        super(typeMapping);
        cells = new long[WireSchema.widest(typeMapping.schema.events)];
    }

    public boolean is(EventType<?> other) {
        return type.equals(other);
    }

    public EventType<?> type() {
        return type;
    }

    /** The first tick whose replicas show its effect. */
    public long tick() {
        return tick;
    }

    /** A copy of it. */
    public <T extends Record> T as(EventType<T> its) {
        return recordOf(its);
    }

    @Override
    long cell(Field<?> field) {
        requireOwner(type, field);
        return cells[field.index()];
    }

    @Override
    float precisionOf(Field<?> field) {
        return 0;
    }
}
