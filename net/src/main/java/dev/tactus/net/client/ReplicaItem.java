package dev.tactus.net.client;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.ListComponent;

/** One item of a replica's list. The object is reused by the next call that gives one. */
@SuppressWarnings("NullAway.Init") // show(...) sets these fields.
public final class ReplicaItem extends WireValues {
    private ListComponent<?> list;
    private long[] cells;
    private int start;

    ReplicaItem(TypeMapping typeMapping) {
        super(typeMapping);
    }

    ReplicaItem show(ListComponent<?> type, long[] all, int item) {
        list = type;
        cells = all;
        start = item * type.fields().size();
        return this;
    }

    @Override
    long cell(Field<?> field) {
        requireOwner(list, field);
        return cells[start + field.index()];
    }
}
