package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A prefab bound to one world: its table, and the bits of a new row. */
public final class BoundPrefab {
    public final Symbol name;
    public final Table table;

    private final ColumnGroup.Row values;

    /** For each list of the table, the bits of its items. */
    private final long[][][] items;

    public BoundPrefab(Symbol name, List<ComponentType<?>> types, List<Record> records, Store store) {
        this.name = name;
        BitSet signature = new BitSet();
        for (ComponentType<?> type : types) signature.or(store.registry.bind(type).implied);
        for (Record value : records) signature.or(store.registry.bindComponent(value).implied);
        table = store.tables.of(signature);
        List<long[]> plain = new ArrayList<>();
        List<long[][]> lists = new ArrayList<>();
        for (BoundType type : table.types) {
            List<long[]> given = encode(type, records, store.codec);
            if (type.pool != null) lists.add(given.toArray(long[][]::new));
            else plain.add(given.isEmpty() ? type.defaults : given.get(given.size() - 1));
        }
        values = table.plain.rowOf(plain);
        items = lists.toArray(long[][][]::new);
    }

    private static List<long[]> encode(BoundType bound, List<Record> values, RecordCodec codec) {
        List<long[]> given = new ArrayList<>();
        for (Record value : values) {
            if (bound.type.isInstance(value)) given.add(codec.encode(bound.type, value));
        }
        return given;
    }

    /** How many items a new entity has in this list. */
    public int itemCount(BoundType list) {
        return table.has(list) ? items[Arrays.asList(table.listTypes).indexOf(list)].length : 0;
    }

    void fill(int row) {
        table.plain.set(row, values);
        for (int i = 0; i < items.length; i++) {
            fillList(table.listTypes[i].items(), table.columns(table.listTypes[i]), row, items[i]);
        }
    }

    private static void fillList(ListPool pool, Columns rows, int row, long[][] items) {
        pool.open(rows, row, items.length);
        int start = ListPool.start(rows, row);
        for (int item = 0; item < items.length; item++) pool.columns.setRow(start + item, items[item]);
    }
}
