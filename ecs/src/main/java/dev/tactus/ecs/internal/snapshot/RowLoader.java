package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.store.Columns;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.ListPool;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.store.Table;
import dev.tactus.ecs.resource.SnapshotException;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Reads what {@link RowWriter} wrote, into a store whose types may have changed since. */
final class RowLoader {
    private final Store store;
    private final TapeReader in;
    private final boolean foreign;
    private final Long2ObjectMap<Layout.Type> saved = new Long2ObjectOpenHashMap<>();

    /** Made on first use, so that a type that has no values in the snapshot need not fit. */
    private final Long2ObjectMap<TypeMapping> mappings = new Long2ObjectOpenHashMap<>();

    private final List<TypeMapping> ofTable = new ArrayList<>();
    private final BitSet signature;

    RowLoader(Store store, Layout layout, TapeReader in, boolean foreign) {
        this.foreign = foreign;
        this.store = store;
        this.in = in;
        this.signature = new BitSet(store.registry.size());
        for (Layout.Type type : layout.types()) saved.put(Mix.name(type.name()), type);
    }

    void load(Image image) {
        in.start(image.rows);
        store.clearRows();
        store.tick = in.readLong();
        store.seed = in.readLong();
        store.prefabs.load(in, store.symbols);
        store.index.load(in);
        if (foreign) store.index.clearPlaces();
        else store.index.restorePlaces(image.places, image.alive);
        for (int rows = in.readCount(); rows != RowWriter.END; rows = in.readCount()) loadTable(rows);
        if (foreign) store.index.checkFreeList();
        for (long key = in.readLong(); key != RowWriter.END; key = in.readLong()) loadEvents(mapping(key, true));
        in.requireEnd();
    }

    private void loadTable(int rows) {
        Table table = readSignature();
        if (table.size() > 0 || rows > Entities.MAX_COUNT) throw new SnapshotException("its " + table + " is damaged");
        table.setSize(rows);
        in.read(table.entities(), 0, rows);
        if (foreign) store.index.admit(table);
        for (int i = 0; i < ofTable.size(); i++) {
            TypeMapping mapping = ofTable.get(i);
            Columns columns = table.columns(mapping.target);
            if (mapping.target.pool == null) mapping.read(in, columns, 0, rows);
            else loadLists(mapping, columns, rows);
        }
    }

    private Table readSignature() {
        signature.clear();
        ofTable.clear();
        for (long key = in.readLong(); key != RowWriter.END; key = in.readLong()) {
            TypeMapping mapping = mapping(key, false);
            if (signature.get(mapping.target.id)) {
                throw new SnapshotException("a table has " + mapping.target.type + " twice");
            }
            signature.set(mapping.target.id);
            ofTable.add(mapping);
        }
        return store.tables.of(signature);
    }

    private void loadLists(TypeMapping mapping, Columns columns, int rows) {
        ListPool pool = mapping.target.items();
        for (int row = 0; row < rows; row++) {
            int size = in.readCount();
            pool.open(columns, row, size);
            mapping.read(in, pool.columns, ListPool.start(columns, row), size);
        }
    }

    private void loadEvents(TypeMapping mapping) {
        EventQueue queue = mapping.target.queue();
        if (queue.size() > 0) throw new SnapshotException("it has the events of " + mapping.target.type + " twice");
        for (int batch = 0; batch < EventQueue.INPUTS; batch++) {
            queue.extend(batch, mapping.hasSavedColumns() ? in.readCount() : in.readInt(0, Entities.MAX_COUNT));
        }
        mapping.read(in, queue.columns, 0, queue.size());
    }

    private TypeMapping mapping(long key, boolean event) {
        TypeMapping mapping = mappings.get(key);
        if (mapping == null) {
            Layout.Type type = saved.get(key);
            if (type == null) throw new SnapshotException("it has values of a type that it does not describe");
            mapping = new TypeMapping(type, store.registry.find(key), foreign);
            mappings.put(key, mapping);
        }
        RecordType<?> type = mapping.target.type;
        if (event ? type instanceof EventType<?> : type instanceof ComponentType<?>) return mapping;
        throw new SnapshotException("it has " + type + " in the wrong section");
    }
}
