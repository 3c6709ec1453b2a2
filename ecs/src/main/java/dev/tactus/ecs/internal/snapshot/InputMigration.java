package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.TypeSchema;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.migration.SavedRecord;
import dev.tactus.ecs.migration.SavedWorld;
import dev.tactus.ecs.resource.SnapshotException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Gives a world the inputs of a recording, whose types are described by that recording's snapshots. */
public final class InputMigration {
    private final Store store;
    private final Migrations migrations;
    private final SnapshotLayout layout;
    private final RecordDecoder decoder;

    InputMigration(SnapshotImage described, Store store, Migrations migrations) {
        this.store = store;
        this.migrations = migrations;
        layout = described.layout();
        decoder = new RecordDecoder(described, store.registry.types());
    }

    /** Each input is the key of its type, the number of its fields, and their bits. */
    public void deliver(ByteBuffer in) {
        if (!in.hasRemaining()) return;
        SavedWorld saved = new SavedWorld(List.of(), read(in));
        migrations.apply(layout, saved);
        RecordEncoder encoder = new RecordEncoder(store.registry);
        for (SavedRecord input : saved.events()) {
            BoundType type = encoder.typeOf(input.type(), true);
            long[] bits = encoder.encode(type, input);
            int row = type.queue().add(EventQueue.INPUTS);
            type.queue().columns.setRow(row, bits);
        }
        encoder.symbols.forEach(store.symbols::learn);
    }

    private List<SavedRecord> read(ByteBuffer in) {
        List<SavedRecord> inputs = new ArrayList<>();
        while (in.hasRemaining()) {
            TypeSchema type = decoder.schemaOf(in.getLong(), true);
            if (in.getInt() != type.fields().size()) {
                throw new SnapshotException("its \"" + type.name() + "\" is damaged");
            }
            inputs.add(decoder.decode(type, field -> in.getLong()));
        }
        return inputs;
    }
}
