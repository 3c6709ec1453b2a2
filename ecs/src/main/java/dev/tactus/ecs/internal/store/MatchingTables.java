package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Query;
import java.util.Arrays;
import java.util.BitSet;

/** The tables that match a query, kept in table order as new ones are made. */
public final class MatchingTables {
    private final BitSet required = new BitSet();
    private final BitSet excluded = new BitSet();
    private Table[] tables = {};

    MatchingTables(Query query, TypeRegistry registry) {
        for (ComponentType<?> type : query.required()) required.set(registry.bind(type).id);
        for (ComponentType<?> type : query.excluded()) {
            if (registry.find(type.key()) != null) excluded.set(registry.bind(type).id);
        }
        if (!query.required().contains(Disabled.TYPE) && !query.optionals().contains(Disabled.TYPE)) {
            excluded.set(registry.bind(Disabled.TYPE).id);
        }
    }

    /** Callers do not change the array. */
    public Table[] tables() {
        return tables;
    }

    public int rows() {
        int rows = 0;
        for (Table table : tables) rows += table.size();
        return rows;
    }

    public boolean accepts(Table table) {
        return required.stream().allMatch(table.signature::get) && !excluded.intersects(table.signature);
    }

    void offer(Table table) {
        if (!accepts(table)) return;
        int at = -Arrays.binarySearch(tables, table, Table.ORDER) - 1;
        Table[] longer = Arrays.copyOf(tables, tables.length + 1);
        System.arraycopy(tables, at, longer, at + 1, tables.length - at);
        longer[at] = table;
        tables = longer;
    }
}
