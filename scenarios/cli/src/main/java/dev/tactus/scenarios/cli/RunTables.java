package dev.tactus.scenarios.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.definition.bind.NamedField;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spreadsheets;
import java.util.List;
import java.util.stream.Stream;

/** The rows of the tables that a run writes as it goes. */
final class RunTables {
    private RunTables() {}

    /** Writes a table's head, and returns what writes its rows for the present tick. */
    interface Table {
        Runnable start(CsvWriter csv);
    }

    /** Each entity that has a position or one of the fields. */
    static Table trace(World world, List<NamedField> more) {
        List<NamedField> columns = Stream.concat(
                        Stream.of(Position.X, Position.Y, Position.Z)
                                .map(axis -> new NamedField(axis.name(), Position.TYPE, axis)),
                        more.stream())
                .toList();
        return csv -> {
            write(
                    csv,
                    Stream.concat(
                            Stream.of("tick", "entity", "prefab"),
                            columns.stream().map(NamedField::name)));
            return () -> NamedField.entitiesWith(columns, world)
                    .forEach(entity -> write(
                            csv,
                            Stream.concat(
                                    Stream.of(
                                            world.tick(),
                                            entity,
                                            world.prefabOf(entity).name()),
                                    columns.stream()
                                            .map(column ->
                                                    column.in(world, entity).orElse("")))));
        };
    }

    static Table series(World world) {
        return csv -> {
            write(csv, Stream.concat(Stream.of("tick", "seconds"), world.metricNames().stream()));
            return () -> write(
                    csv,
                    Stream.concat(
                            Stream.of(world.tick(), (double) world.tick() / world.ticksPerSecond()),
                            world.metrics().values().stream()));
        };
    }

    private static void write(CsvWriter csv, Stream<?> cells) {
        csv.writeRecord(cells.map(cell -> cell instanceof Double number
                        ? Spreadsheets.cell(number)
                        : cell instanceof Float number
                                ? Numbers.exact(number.floatValue())
                                : cell instanceof Number ? cell.toString() : Spreadsheets.asText(cell.toString()))
                .toList());
    }
}
