package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.schedule.Witness;
import dev.tactus.ecs.internal.snapshot.Archivist;
import dev.tactus.ecs.internal.snapshot.Image;
import dev.tactus.ecs.internal.snapshot.SnapshotWriter;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Cells;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32C;

/** Records a world. While the host changes nothing between ticks, it allocates nothing after its warm-up. */
public final class Scribe implements Witness {
    static final int CHECKPOINT_TICKS = 300;

    /** A checkpoint only saves time, so it is left out while the disk is this far behind. */
    private static final long BUSY_BYTES = 16 << 20;

    private static final long MAX_BACKLOG_BYTES = 512 << 20;

    private final Store store;
    private final Archivist archivist;
    private final Deeds deeds;
    private final Spool spool;
    private final SnapshotWriter writer = new SnapshotWriter();
    private final CRC32C crc = new CRC32C();
    private final Delta delta = new Delta();
    private final Bytes head = new Bytes();
    private final Bytes content = new Bytes();
    private final Bytes inputs = new Bytes();
    private final Bytes before = new Bytes();
    private final Bytes after = new Bytes();

    /** The state that the frames so far lead to, unless the last tick failed, and room for the present one. */
    private Image recorded = new Image();

    private Image present = new Image();
    private long hash;
    private boolean failed;
    private boolean overrun;

    public Scribe(Stage stage, Path file, Map<String, byte[]> attachments, String release) throws IOException {
        store = stage.store();
        archivist = stage.archivist();
        deeds = new Deeds(store, stage.systems());
        spool = new Spool(file);
        archivist.save(recorded);
        hash = archivist.hash();
        new Head(file, stage.systems().stream().map(system -> system.name).toList(), attachments, release)
                .write(content.clear());
        emit(Frame.Kind.HEAD);
        emitSnapshot(Frame.Kind.STATE);
        spool.start();
    }

    @Override
    public void beforeTick() {
        noteChanges();
        deeds.clear();
        inputs.clear();
    }

    @Override
    public void deliver(InputQueue queue) {
        queue.deliver(store.tick);
        for (BoundType type : store.registry.events()) writeInputs(type);
    }

    /** They are the last events of their queue. Each is the key of its type, the number of its fields, and their bits. */
    private void writeInputs(BoundType type) {
        EventQueue queue = type.queue();
        for (int row = queue.size() - queue.batchSize(EventQueue.INPUTS); row < queue.size(); row++) {
            inputs.putLong(type.type.key()).putInt(queue.columns.width());
            for (int column = 0; column < queue.columns.width(); column++) {
                inputs.putLong(Cells.get(queue.columns.array(column), row));
            }
        }
    }

    @Override
    public void ran(int system) {
        deeds.ran(system);
    }

    @Override
    public void merged(int system, long commands) {
        deeds.merged(system, commands);
    }

    @Override
    public void afterTick() {
        archivist.save(recorded);
        hash = archivist.hash();
        emitTick(Frame.Kind.TICK);
        if (store.tick % CHECKPOINT_TICKS == 0 && spool.backlog() < BUSY_BYTES) emitSnapshot(Frame.Kind.CHECKPOINT);
    }

    @Override
    public void tickFailed(String system) {
        hash = Mix.name(system);
        emitTick(Frame.Kind.FAILED_TICK);
        failed = true;
    }

    /** {@code whole} is false if the world stands in the middle of a tick that failed. */
    public void finish(boolean whole) throws IOException {
        try {
            if (whole) noteChanges();
            if (whole) emitSnapshot(Frame.Kind.CHECKPOINT);
            content.clear();
            emit(Frame.Kind.END);
        } finally {
            spool.finish();
        }
        if (overrun) {
            throw new IOException("the disk fell more than " + (MAX_BACKLOG_BYTES >> 20)
                    + " MiB behind, so the recording ends early");
        }
    }

    private void noteChanges() {
        archivist.save(present);
        if (!failed && present.matches(recorded)) return;
        Image old = recorded;
        recorded = present;
        present = old;
        hash = archivist.hash();
        if (failed) {
            emitSnapshot(Frame.Kind.STATE);
        } else {
            delta.encode(
                    before.clear().putImage(old, writer), after.clear().putImage(recorded, writer), content.clear());
            emit(Frame.Kind.CHANGE);
        }
        failed = false;
    }

    private void emitTick(Frame.Kind kind) {
        content.clear();
        for (int digest : deeds.digests) content.putInt(digest);
        content.write(inputs.array(), 0, inputs.size());
        emit(kind);
    }

    private void emitSnapshot(Frame.Kind kind) {
        content.clear().putImage(recorded, writer);
        emit(kind);
    }

    private void emit(Frame.Kind kind) {
        overrun |= spool.backlog() > MAX_BACKLOG_BYTES;
        if (overrun || spool.hasFailed()) return;
        head.clear().write(kind.ordinal());
        putChecked(head.putLong(recorded.tick()).putLong(hash).putInt(content.size()));
        putChecked(content);
    }

    private void putChecked(Bytes bytes) {
        crc.reset();
        crc.update(bytes.array(), 0, bytes.size());
        bytes.putInt((int) crc.getValue());
        spool.put(bytes.array(), bytes.size());
    }
}
