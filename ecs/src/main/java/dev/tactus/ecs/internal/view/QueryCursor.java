package dev.tactus.ecs.internal.view;

import dev.tactus.ecs.internal.store.MatchingTables;
import dev.tactus.ecs.internal.store.Table;
import dev.tactus.ecs.internal.store.TypeRegistry;
import dev.tactus.ecs.tick.Cursor;

/** A reusable walk over the tables of one query. */
public final class QueryCursor extends RowView implements Cursor {
    private final MatchingTables matches;
    private Table[] tables = {};
    private int next;
    private boolean atEnd;

    QueryCursor(TypeRegistry registry, Permissions permissions, MatchingTables matches) {
        super(registry, permissions, false);
        this.matches = matches;
    }

    boolean isAtEnd() {
        return atEnd;
    }

    QueryCursor restart() {
        atEnd = false;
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
        atEnd = true;
        show(null, 0, 0);
        return false;
    }
}
