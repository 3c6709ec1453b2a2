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
    private final int disabled;
    private Table[] tables = {};

    /** Those that have an excluded component, and so match only where that is switched off. */
    private Table[] doubtful = {};

    private Table[] both = {};

    MatchingTables(Query query, TypeRegistry registry) {
        for (ComponentType<?> type : query.required()) required.set(registry.bind(type).id);
        for (ComponentType<?> type : query.excluded()) {
            if (registry.find(type.key()) != null) excluded.set(registry.bind(type).id);
        }
        disabled = registry.bind(Disabled.TYPE).id;
        if (!query.required().contains(Disabled.TYPE) && !query.optionals().contains(Disabled.TYPE)) {
            excluded.set(disabled);
        }
    }

    /** The tables that may have matching rows. Callers do not change the array. */
    public Table[] tables() {
        for (Table table : doubtful) {
            if (table.off.any()) return both;
        }
        return tables;
    }

    /** Whether rows of the table can come to match, if those of these types may be switched off. */
    public boolean mayAccept(Table table, BitSet switchable) {
        return hasRequired(table) && excluded.stream().allMatch(id -> switchable.get(id) || !table.signature.get(id));
    }

    /** Whether the table matches while nothing is switched off. */
    public boolean accepts(Table table) {
        return hasRequired(table) && !excluded.intersects(table.signature);
    }

    /** Whether the query passes over the table for its {@link Disabled} tag, which has no switch. */
    public boolean isDisabled(Table table) {
        return excluded.get(disabled) && table.signature.get(disabled);
    }

    void offer(Table table) {
        if (!hasRequired(table) || isDisabled(table)) return;
        both = with(both, table);
        if (accepts(table)) tables = with(tables, table);
        else doubtful = with(doubtful, table);
    }

    private boolean hasRequired(Table table) {
        return required.stream().allMatch(table.signature::get);
    }

    private static Table[] with(Table[] sorted, Table table) {
        int at = -Arrays.binarySearch(sorted, table, Table.ORDER) - 1;
        Table[] longer = Arrays.copyOf(sorted, sorted.length + 1);
        System.arraycopy(sorted, at, longer, at + 1, sorted.length - at);
        longer[at] = table;
        return longer;
    }

    /** Whether none of them has a row. */
    public boolean isEmpty() {
        for (Table table : tables()) {
            if (table.size() > 0) return false;
        }
        return true;
    }
}
