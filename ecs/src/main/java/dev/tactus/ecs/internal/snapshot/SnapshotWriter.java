package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.store.Cells;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** Writes a snapshot file. The format is in docs/snapshots.md. */
public final class SnapshotWriter {
    /** "TACTSNAP" in ASCII. */
    static final long MAGIC = 0x54414354534E4150L;

    static final int VERSION = 1;

    /** The bytes of one value on each track of a tape. */
    static final int[] WIDTHS = {8, 4, 4, 8, 1};

    private final DataOutputStream out;

    private SnapshotWriter(OutputStream out) {
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    public static void write(Image image, OutputStream stream) throws IOException {
        CheckedOutputStream checked = new CheckedOutputStream(stream, new CRC32C());
        new SnapshotWriter(checked).writeImage(image);
        new DataOutputStream(stream).writeInt((int) checked.getChecksum().getValue());
    }

    private void writeImage(Image image) throws IOException {
        Layout layout = image.layout();
        out.writeLong(MAGIC);
        out.writeInt(VERSION);
        out.writeLong(image.tick);
        out.writeInt(layout.ticksPerSecond());
        out.writeInt(layout.types().size());
        for (Layout.Type type : layout.types()) writeType(type);
        writeEntries(layout.states());
        writeEntries(layout.assets());
        writeNames(image.symbols.stream().map(Symbol::name).toList());
        writeTape(image.rows);
        writeTape(image.states);
        out.flush();
    }

    private void writeType(Layout.Type type) throws IOException {
        out.writeUTF(type.name());
        out.writeUTF(type.role().name());
        out.writeInt(type.columns().size());
        for (Layout.Column column : type.columns()) {
            out.writeUTF(column.name());
            out.writeUTF(column.kind().name());
            writeNames(column.constants());
        }
    }

    private void writeEntries(List<Layout.Entry> entries) throws IOException {
        out.writeInt(entries.size());
        for (Layout.Entry entry : entries) {
            out.writeUTF(entry.name());
            out.writeLong(entry.value());
        }
    }

    private void writeNames(List<String> names) throws IOException {
        out.writeInt(names.size());
        for (String name : names) out.writeUTF(name);
    }

    private void writeTape(Tape tape) throws IOException {
        for (int track = 0; track < Tape.TRACKS; track++) {
            out.writeInt(tape.sizes[track]);
            for (int i = 0; i < tape.sizes[track]; i++) writeValue(Cells.get(tape.tracks[track], i), WIDTHS[track]);
        }
    }

    private void writeValue(long bits, int width) throws IOException {
        if (width == Long.BYTES) {
            out.writeLong(bits);
        } else if (width == Integer.BYTES) {
            out.writeInt((int) bits);
        } else {
            out.writeByte((int) bits);
        }
    }
}
