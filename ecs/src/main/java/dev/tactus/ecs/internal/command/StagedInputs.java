package dev.tactus.ecs.internal.command;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.internal.collection.Cells;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.tick.Commands;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;

/** The inputs that the world's own thread has given for the next tick. Their room is made when the first comes, and then reused. */
final class StagedInputs extends HostValues {
    private static final int USUAL_FIELDS = 8;

    private final ObjectArrayList<BoundType> types = new ObjectArrayList<>();
    private final LongArrayList cells = new LongArrayList();
    private int start;

    StagedInputs add(BoundType type, int capacity) {
        types.ensureCapacity(capacity);
        cells.ensureCapacity(capacity * USUAL_FIELDS);
        types.add(type);
        start = cells.size();
        cells.addElements(start, type.defaults, 0, type.defaults.length);
        return this;
    }

    void deliver() {
        for (int i = 0, at = 0; i < types.size(); i++) {
            EventQueue queue = types.get(i).queue();
            int row = queue.add(EventQueue.INPUTS);
            for (int column = 0; column < queue.columns.width(); column++) {
                Cells.set(queue.columns.array(column), row, cells.getLong(at++));
            }
        }
        clear();
    }

    void clear() {
        types.clear();
        cells.clear();
    }

    @Override
    Commands.Values put(Field<?> field, long bits) {
        if (types.isEmpty()) {
            throw new IllegalStateException("This input has been delivered; set its fields before the next tick.");
        }
        BoundType.requireOwner(types.top().type, field);
        cells.set(start + field.index(), bits);
        return this;
    }
}
