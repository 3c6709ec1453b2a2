package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.store.Cells;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Writes snapshot files. The format is in docs/snapshots.md. Writing one world again and again allocates nothing. */
public final class SnapshotWriter {
    /** "TACTSNAP" in ASCII. */
    static final long MAGIC = 0x54414354534E4150L;

    static final int VERSION = 1;

    /** The bytes of one value on each track of a tape. */
    static final int[] WIDTHS = {8, 4, 4, 8, 1};

    private final ByteBuffer chunk = ByteBuffer.allocate(1 << 16);
    private final CRC32C crc = new CRC32C();

    /** The bytes of the last layout and symbols that were written. */
    private byte[] names = {};

    private @Nullable Layout namedLayout;
    private @Nullable List<Symbol> namedSymbols;

    @SuppressWarnings("ReferenceEquality") // A world keeps both objects until they change.
    public void write(Image image, OutputStream out) throws IOException {
        if (image.layout() != namedLayout || image.symbols != namedSymbols) {
            names = describe(image.layout(), image.symbols);
            namedLayout = image.layout();
            namedSymbols = image.symbols;
        }
        crc.reset();
        chunk.clear().putLong(MAGIC).putInt(VERSION).putLong(image.tick);
        flush(out);
        crc.update(names, 0, names.length);
        out.write(names);
        writeTape(image.rows, out);
        writeTape(image.states, out);
        chunk.putInt((int) crc.getValue());
        flush(out);
    }

    private void writeTape(Tape tape, OutputStream out) throws IOException {
        for (int track = 0; track < Tape.TRACKS; track++) {
            chunk.putInt(tape.sizes[track]);
            int done = 0;
            do {
                int count = Math.min(tape.sizes[track] - done, chunk.remaining() / WIDTHS[track]);
                put(tape.tracks[track], done, done + count, WIDTHS[track]);
                flush(out);
                done += count;
            } while (done < tape.sizes[track]);
        }
    }

    private void put(Object values, int from, int to, int width) {
        if (width == Long.BYTES) {
            for (int i = from; i < to; i++) chunk.putLong(Cells.get(values, i));
        } else if (width == Integer.BYTES) {
            for (int i = from; i < to; i++) chunk.putInt((int) Cells.get(values, i));
        } else {
            for (int i = from; i < to; i++) chunk.put((byte) Cells.get(values, i));
        }
    }

    private void flush(OutputStream out) throws IOException {
        crc.update(chunk.array(), 0, chunk.position());
        out.write(chunk.array(), 0, chunk.position());
        chunk.clear();
    }

    private static byte[] describe(Layout layout, List<Symbol> symbols) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(layout.ticksPerSecond());
        out.writeInt(layout.types().size());
        for (Layout.Type type : layout.types()) writeType(type, out);
        writeEntries(layout.states(), out);
        writeEntries(layout.assets(), out);
        writeNames(symbols.stream().map(Symbol::name).toList(), out);
        return bytes.toByteArray();
    }

    private static void writeType(Layout.Type type, DataOutputStream out) throws IOException {
        out.writeUTF(type.name());
        out.writeUTF(type.role().name());
        out.writeInt(type.columns().size());
        for (Layout.Column column : type.columns()) {
            out.writeUTF(column.name());
            out.writeUTF(column.kind().name());
            writeNames(column.constants(), out);
        }
    }

    private static void writeEntries(List<Layout.Entry> entries, DataOutputStream out) throws IOException {
        out.writeInt(entries.size());
        for (Layout.Entry entry : entries) {
            out.writeUTF(entry.name());
            out.writeLong(entry.value());
        }
    }

    private static void writeNames(List<String> names, DataOutputStream out) throws IOException {
        out.writeInt(names.size());
        for (String name : names) out.writeUTF(name);
    }
}
