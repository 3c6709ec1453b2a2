package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Columns;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.ListPool;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.store.Table;

/** Walks a store in an order that depends on its content alone: never on capacity, empty tables or pool offsets. */
public final class RowWriter {
    /** Ends a sequence of type keys or of sizes, neither of which is ever 0. */
    static final long END = 0;

    private RowWriter() {}

    static void write(Store store, StateSink out) {
        out.writeLong(store.tick);
        out.writeLong(store.seed);
        store.prefabs.save(out);
        store.index.save(out);
        for (Table table : store.tables.all()) {
            if (table.size() > 0) writeTable(table, out);
        }
        out.writeLong(END);
        for (BoundType event : store.registry.events()) {
            if (event.queue().size() > 0) writeEvents(event, out);
        }
        out.writeLong(END);
    }

    /** Writes all that the store holds of one component or event type. */
    public static void writeType(Store store, BoundType type, StateSink out) {
        if (type.type instanceof EventType<?>) writeEvents(type, out);
        for (Table table : store.tables.all()) {
            if (table.has(type)) writeComponent(table, type, out);
        }
    }

    private static void writeTable(Table table, StateSink out) {
        out.writeInt(table.size());
        for (BoundType type : table.types) out.writeLong(type.type.key());
        out.writeLong(END);
        out.write(table.entities(), 0, table.size());
        for (BoundType type : table.types) writeComponent(table, type, out);
    }

    private static void writeComponent(Table table, BoundType type, StateSink out) {
        Columns columns = table.columns(type);
        if (type.pool == null) {
            writeRange(columns, 0, table.size(), out);
            return;
        }
        for (int row = 0; row < table.size(); row++) {
            int size = ListPool.size(columns, row);
            out.writeInt(size);
            writeRange(type.pool.columns, ListPool.start(columns, row), size, out);
        }
    }

    private static void writeEvents(BoundType type, StateSink out) {
        EventQueue queue = type.queue();
        out.writeLong(type.type.key());
        for (int batch = 0; batch < EventQueue.INPUTS; batch++) out.writeInt(queue.batchSize(batch));
        writeRange(queue.columns, 0, queue.size(), out);
    }

    private static void writeRange(Columns columns, int from, int count, StateSink out) {
        for (int column = 0; column < columns.width(); column++) out.writeCells(columns.array(column), from, count);
    }
}
