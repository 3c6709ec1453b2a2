package dev.tactus.ecs.internal.view;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Table;
import dev.tactus.ecs.internal.store.TypeRegistry;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import org.jspecify.annotations.Nullable;

/** A reusable window on some rows of a table. */
public class RowView implements Rows {
    private final TypeRegistry registry;
    private final Permissions permissions;
    private final boolean ownRows;
    private @Nullable Table table;
    private int from;
    private int to;

    /** With {@code ownRows}, these are a row system's own rows, and not rows that it looked up. */
    public RowView(TypeRegistry registry, Permissions permissions, boolean ownRows) {
        this.registry = registry;
        this.permissions = permissions;
        this.ownRows = ownRows;
    }

    public final void show(@Nullable Table table, int from, int to) {
        this.table = table;
        this.from = from;
        this.to = to;
    }

    @Override
    public final int from() {
        return from;
    }

    @Override
    public final int to() {
        return to;
    }

    @Override
    public final long[] entities() {
        return table().entities();
    }

    @Override
    public final boolean has(ComponentType<?> type) {
        return registry.isIn(table(), type);
    }

    @Override
    public final <A> A read(Field<A> field) {
        return column(field, false);
    }

    @Override
    public final <A> A write(Field<A> field) {
        return column(field, true);
    }

    @Override
    public final Lists read(ListComponent<?> type) {
        return table().lists(present(registry.bind(type), false), false);
    }

    @Override
    public final Lists write(ListComponent<?> type) {
        return table().lists(present(registry.bind(type), true), true);
    }

    private <A> A column(Field<A> field, boolean writing) {
        BoundType type = EntityAccess.componentOf(registry, field);
        requireRight(type, writing);
        A column = table().column(type, field);
        if (column == null) throw absent(type);
        return column;
    }

    private BoundType present(BoundType type, boolean writing) {
        requireRight(type, writing);
        if (table().has(type)) return type;
        throw absent(type);
    }

    private void requireRight(BoundType type, boolean writing) {
        if (!writing) {
            permissions.require(type, ownRows ? Permission.READ : Permission.LOOK_UP);
        } else if (ownRows) {
            permissions.require(type, Permission.WRITE);
        } else {
            permissions.requireWriteAnywhere(type);
        }
    }

    private static IllegalArgumentException absent(BoundType type) {
        return new IllegalArgumentException("These rows have no " + type.type + "; test it with rows.has(type) first.");
    }

    private Table table() {
        if (table != null) return table;
        throw new IllegalStateException("This cursor is on no table; use it only while next() returns true.");
    }
}
