package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Cells;
import dev.tactus.ecs.internal.store.Columns;
import dev.tactus.ecs.resource.SnapshotException;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Maps a saved type onto today's by the names of fields and enum constants. A new field gets its default. */
final class TypeMapping {
    final BoundType target;

    private final int[] targetColumns;
    private final int[] newColumns;

    /** For each saved enum column, today's ordinal by the saved one, or -1 for a constant that is gone. */
    private final int[][] ordinals;

    /** Only {@code foreign} values are checked. A world's own come back as they are, and so cannot fail. */
    TypeMapping(Layout.Type saved, @Nullable BoundType target, boolean foreign) {
        if (target == null || Layout.Role.of(target.type) != saved.role()) {
            throw new SnapshotException("it holds the " + saved.role().name().toLowerCase(Locale.ROOT) + " \""
                    + saved.name() + "\", which this world does not have; build the world with the same plugins");
        }
        this.target = target;
        List<Layout.Column> columns = saved.columns();
        targetColumns = new int[columns.size()];
        ordinals = new int[columns.size()][];
        BitSet covered = new BitSet();
        for (int i = 0; i < targetColumns.length; i++) {
            Field<?> field = match(target.type, columns.get(i));
            targetColumns[i] = field.index();
            covered.set(field.index());
            if (foreign && field.kind() == FieldKind.ENUM) ordinals[i] = ordinals(field, columns.get(i));
        }
        covered.flip(0, target.defaults.length);
        newColumns = covered.stream().toArray();
    }

    boolean hasSavedColumns() {
        return targetColumns.length > 0;
    }

    void read(TapeReader in, Columns into, int from, int count) {
        for (int i = 0; i < targetColumns.length; i++) {
            Object array = into.array(targetColumns[i]);
            in.readCells(array, from, count);
            if (ordinals[i] != null) renumber(i, (int[]) array, from, count);
        }
        for (int column : newColumns) {
            for (int row = from; row < from + count; row++) Cells.set(into.array(column), row, target.defaults[column]);
        }
    }

    private void renumber(int savedColumn, int[] values, int from, int count) {
        int[] today = ordinals[savedColumn];
        for (int row = from; row < from + count; row++) {
            int saved = values[row];
            if (saved < 0 || saved >= today.length || today[saved] < 0) {
                throw new SnapshotException("its " + target.type.fields().get(targetColumns[savedColumn])
                        + " holds constant number " + saved + ", which the enum does not have");
            }
            values[row] = today[saved];
        }
    }

    private static Field<?> match(RecordType<?> type, Layout.Column column) {
        for (Field<?> field : type.fields()) {
            if (!field.name().equals(column.name())) continue;
            if (field.kind() == column.kind()) return field;
            throw new SnapshotException(
                    "its " + field + " is of kind " + column.kind() + ", and this world's is " + field.kind());
        }
        throw new SnapshotException("its " + type + " has a field \"" + column.name() + "\", which this world's lacks");
    }

    private static int[] ordinals(Field<?> field, Layout.Column column) {
        List<String> names = field.constants().stream().map(Enum::name).toList();
        return column.constants().stream().mapToInt(names::indexOf).toArray();
    }
}
