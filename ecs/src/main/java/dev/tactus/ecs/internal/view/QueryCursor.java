package dev.tactus.ecs.internal.view;

import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.internal.store.Matches;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.store.Table;
import dev.tactus.ecs.tick.Cursor;

/** A reusable walk over the tables of one query. */
public final class QueryCursor extends RowView implements Cursor {
    private final Matches matches;
    private Table[] tables = {};
    private int next;

    public QueryCursor(Store store, Permissions permissions, Query query) {
        super(store.registry, permissions, false);
        this.matches = store.tables.matching(query);
    }

    public QueryCursor restart() {
        tables = matches.tables();
        next = 0;
        show(null, 0, 0);
        return this;
    }

    @Override
    public boolean next() {
        while (next < tables.length) {
            Table table = tables[next++];
            if (table.size() == 0) continue;
            show(table, 0, table.size());
            return true;
        }
        show(null, 0, 0);
        return false;
    }
}
