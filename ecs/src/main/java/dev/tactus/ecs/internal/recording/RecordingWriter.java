package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.schedule.TickObserver;
import dev.tactus.ecs.internal.snapshot.SnapshotImage;
import dev.tactus.ecs.internal.snapshot.SnapshotWriter;
import dev.tactus.ecs.internal.snapshot.Snapshotter;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Cells;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.Store;
import it.unimi.dsi.fastutil.io.FastByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32C;

/** Records a world. While the host changes nothing between ticks, it allocates nothing after its warm-up. */
public final class RecordingWriter implements TickObserver {
    static final int CHECKPOINT_TICKS = 300;

    /** A checkpoint only saves time, so it is left out while the disk is this far behind. */
    private static final long BUSY_BYTES = 16 << 20;

    private static final long MAX_BACKLOG_BYTES = 512 << 20;

    private final Store store;
    private final Snapshotter snapshotter;
    private final SystemDigests digests;
    private final AsyncOutput output;
    private final SnapshotWriter writer = new SnapshotWriter();
    private final CRC32C crc = new CRC32C();
    private final Delta delta = new Delta();
    private final FastByteArrayOutputStream head = new FastByteArrayOutputStream();
    private final FastByteArrayOutputStream content = new FastByteArrayOutputStream();
    private final FastByteArrayOutputStream inputs = new FastByteArrayOutputStream();
    private final FastByteArrayOutputStream before = new FastByteArrayOutputStream();
    private final FastByteArrayOutputStream after = new FastByteArrayOutputStream();

    /** The state that the frames so far lead to, unless the last tick failed, and room for the present one. */
    private SnapshotImage recorded = new SnapshotImage();

    private SnapshotImage present = new SnapshotImage();
    private long hash;
    private boolean failed;
    private boolean overrun;

    public RecordingWriter(RecordedWorld world, Path file, Map<String, byte[]> attachments, String release)
            throws IOException {
        store = world.store();
        snapshotter = world.snapshotter();
        digests = new SystemDigests(store, world.systems());
        output = new AsyncOutput(file);
        snapshotter.save(recorded);
        hash = snapshotter.hash();
        new RecordingHeader(
                        file,
                        world.systems().stream().map(system -> system.name).toList(),
                        attachments,
                        release)
                .write(content);
        emit(RecordingFrame.Kind.HEAD);
        emitSnapshot(RecordingFrame.Kind.STATE);
        output.start();
    }

    @Override
    public void beforeTick() {
        noteChanges();
        digests.clear();
        inputs.reset();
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
            inputs.writeLong(type.type.key());
            inputs.writeInt(queue.columns.width());
            for (int column = 0; column < queue.columns.width(); column++) {
                inputs.writeLong(Cells.get(queue.columns.array(column), row));
            }
        }
    }

    @Override
    public void ran(int system) {
        digests.ran(system);
    }

    @Override
    public void merged(int system, long commands) {
        digests.merged(system, commands);
    }

    @Override
    public void afterTick() {
        snapshotter.save(recorded);
        hash = snapshotter.hash();
        emitTick(RecordingFrame.Kind.TICK);
        if (store.tick % CHECKPOINT_TICKS == 0 && output.backlog() < BUSY_BYTES) {
            emitSnapshot(RecordingFrame.Kind.CHECKPOINT);
        }
    }

    @Override
    public void tickFailed(String system) {
        hash = Mix.name(system);
        emitTick(RecordingFrame.Kind.FAILED_TICK);
        failed = true;
    }

    /** {@code whole} is false if the world stands in the middle of a tick that failed. */
    public void finish(boolean whole) throws IOException {
        try {
            if (whole) noteChanges();
            if (whole) emitSnapshot(RecordingFrame.Kind.CHECKPOINT);
            content.reset();
            emit(RecordingFrame.Kind.END);
        } finally {
            output.finish();
        }
        if (overrun) {
            throw new IOException("the disk fell more than " + (MAX_BACKLOG_BYTES >> 20)
                    + " MiB behind, so the recording ends early");
        }
    }

    private void noteChanges() {
        snapshotter.save(present);
        if (!failed && present.matches(recorded)) return;
        SnapshotImage old = recorded;
        recorded = present;
        present = old;
        hash = snapshotter.hash();
        if (failed) {
            emitSnapshot(RecordingFrame.Kind.STATE);
        } else {
            delta.encode(writer.encode(old, before), writer.encode(recorded, after), content);
            emit(RecordingFrame.Kind.CHANGE);
        }
        failed = false;
    }

    private void emitTick(RecordingFrame.Kind kind) {
        content.reset();
        for (int digest : digests.bySystem) content.writeInt(digest);
        content.write(inputs.array, 0, inputs.length);
        emit(kind);
    }

    private void emitSnapshot(RecordingFrame.Kind kind) {
        writer.encode(recorded, content);
        emit(kind);
    }

    private void emit(RecordingFrame.Kind kind) {
        overrun |= output.backlog() > MAX_BACKLOG_BYTES;
        if (overrun || output.hasFailed()) return;
        head.reset();
        head.write(kind.ordinal());
        head.writeLong(recorded.tick());
        head.writeLong(hash);
        head.writeInt(content.length);
        putChecked(head);
        putChecked(content);
    }

    private void putChecked(FastByteArrayOutputStream bytes) {
        crc.reset();
        crc.update(bytes.array, 0, bytes.length);
        bytes.writeInt((int) crc.getValue());
        output.put(bytes.array, bytes.length);
    }
}
