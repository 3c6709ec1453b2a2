package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A prefab bound to one world: its table, and the bits of a new row. */
public final class Blueprint {
    private static final long[][] NO_ITEMS = {};

    public final Symbol name;
    public final Table table;

    /** For each type of the table: the one row of a component, or the items of a list. */
    private final long[][][] contents;

    public Blueprint(Symbol name, List<ComponentType<?>> types, List<Record> values, Store store) {
        this.name = name;
        BitSet signature = new BitSet();
        for (ComponentType<?> type : types) signature.or(store.registry.bind(type).implied);
        for (Record value : values) signature.or(store.registry.bindComponent(value).implied);
        table = store.tables.of(signature);
        contents = new long[table.types.length][][];
        for (int i = 0; i < contents.length; i++) contents[i] = encode(table.types[i], values, store.codec);
    }

    private static long[][] encode(BoundType bound, List<Record> values, Codec codec) {
        List<long[]> given = new ArrayList<>();
        for (Record value : values) {
            if (value.getClass() == bound.type.recordClass()) given.add(codec.encode(bound.type, value));
        }
        if (bound.pool != null) return given.toArray(NO_ITEMS);
        return new long[][] {given.isEmpty() ? bound.defaults : given.get(given.size() - 1)};
    }

    /** How many items a new entity has in this list. */
    public int itemCount(BoundType list) {
        return table.has(list) ? contents[Arrays.asList(table.types).indexOf(list)].length : 0;
    }

    void fill(int row) {
        for (int i = 0; i < contents.length; i++) {
            BoundType bound = table.types[i];
            Columns columns = table.columns(bound);
            if (bound.pool == null) columns.setRow(row, contents[i][0]);
            else fillList(bound.pool, columns, row, contents[i]);
        }
    }

    private static void fillList(ListPool pool, Columns rows, int row, long[][] items) {
        pool.open(rows, row, items.length);
        int start = ListPool.start(rows, row);
        for (int item = 0; item < items.length; item++) pool.columns.setRow(start + item, items[item]);
    }
}
