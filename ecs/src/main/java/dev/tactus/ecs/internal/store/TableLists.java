package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.tick.Lists;
import java.util.Objects;

/** The lists of one type in one table. It holds no position, so all workers can share it. */
final class TableLists implements Lists {
    private final ListPool pool;
    private final Columns rows;
    private final ListComponent<?> type;
    private final Columns items;
    private final boolean writable;

    TableLists(ListPool pool, Columns rows, boolean writable) {
        this.pool = pool;
        this.rows = rows;
        type = pool.type;
        items = pool.columns;
        this.writable = writable;
    }

    @Override
    public int start(int row) {
        return ListPool.start(rows, row);
    }

    @Override
    public int size(int row) {
        return ListPool.size(rows, row);
    }

    @Override
    public void resize(int row, int size) {
        requireWritable();
        pool.resize(rows, row, size);
    }

    @Override
    public void remove(int row, int item) {
        requireWritable();
        int at = start(row) + Objects.checkIndex(item, size(row));
        items.moveRows(at + 1, at, size(row) - item - 1);
        pool.resize(rows, row, size(row) - 1);
    }

    @Override
    public void move(int row, int from, int to) {
        requireWritable();
        items.rotate(start(row) + Objects.checkIndex(from, size(row)), start(row) + Objects.checkIndex(to, size(row)));
    }

    @Override
    public <A> A read(Field<A> field) {
        BoundType.requireOwner(type, field);
        return items.array(field);
    }

    @Override
    public <A> A write(Field<A> field) {
        requireWritable();
        return read(field);
    }

    private void requireWritable() {
        if (!writable) {
            throw new IllegalStateException("these lists of " + type
                    + " were fetched with rows.read; fetch them with rows.write to change them");
        }
    }
}
