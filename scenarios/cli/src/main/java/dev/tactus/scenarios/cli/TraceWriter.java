package dev.tactus.scenarios.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spreadsheets;
import java.io.IOException;
import java.io.OutputStream;

/** Writes each entity's position at each tick as CSV. */
final class TraceWriter {
    private static final Query PLACED = Query.with(Position.TYPE);

    private final CsvWriter csv;

    TraceWriter(OutputStream out) {
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        csv.writeRecord("tick", "entity", "prefab", "x", "y", "z");
    }

    void add(World world) {
        String tick = Long.toString(world.tick());
        for (Cursor rows = world.query(PLACED); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) {
                long entity = rows.entities()[row];
                csv.writeRecord(
                        tick,
                        Long.toString(entity),
                        Spreadsheets.asText(world.prefabOf(entity).name()),
                        Numbers.exact(rows.read(Position.X)[row]),
                        Numbers.exact(rows.read(Position.Y)[row]),
                        Numbers.exact(rows.read(Position.Z)[row]));
            }
        }
    }

    void flush() throws IOException {
        csv.flush();
    }
}
