package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Cells;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.resource.SnapshotException;
import java.nio.ByteBuffer;

/** A tick's inputs in a frame: for each, the key of its type, the number of its fields, and their bits. */
final class Inputs {
    private Inputs() {}

    /** Right after their delivery, when they are the last events of their queues. */
    static void write(Store store, Bytes out) {
        for (BoundType type : store.registry.events()) {
            EventQueue queue = type.queue();
            for (int row = queue.size() - queue.batchSize(EventQueue.INPUTS); row < queue.size(); row++) {
                out.putLong(type.type.key()).putInt(queue.columns.width());
                for (int column = 0; column < queue.columns.width(); column++) {
                    out.putLong(Cells.get(queue.columns.array(column), row));
                }
            }
        }
    }

    static void deliver(ByteBuffer in, Store store) {
        while (in.hasRemaining()) {
            BoundType type = store.registry.find(in.getLong());
            int fields = in.getInt();
            if (type == null || !(type.type instanceof EventType<?>) || type.defaults.length != fields) {
                throw new SnapshotException("the recording has an input at tick " + store.tick
                        + " that this world does not take; build the world with the same plugins");
            }
            EventQueue queue = type.queue();
            int row = queue.add(EventQueue.INPUTS);
            for (int column = 0; column < fields; column++) Cells.set(queue.columns.array(column), row, in.getLong());
        }
    }
}
