package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.tick.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entities that have exactly one set of components. Rows are dense: the last one fills a gap. */
public final class Table {
    /** The order of sorted component names, which does not depend on which table was made first. */
    static final Comparator<Table> ORDER = (a, b) -> Arrays.compare(a.typeIds, b.typeIds);

    /** The component types in name order. Callers do not change the array. */
    public final BoundType[] types;

    final BoundType[] listTypes;

    /** The columns of all types but the lists. */
    final ColumnGroup plain;

    final int id;
    final BitSet signature;

    /** By type id: the table that adding or removing the type leads to, once it has been asked for. */
    final TableEdge[] adding;

    final TableEdge[] removing;

    private final int[] typeIds;
    private final Columns[] byType;
    private final Columns[] parts;

    /** The columns of plain components once more, by their number in the world, which saves two dependent loads for each. */
    private final @Nullable Object[] byColumn;

    private final TableLists[] listViews;
    private final List<ColumnGroup> groups = new ArrayList<>();
    private final ColumnGroup whole;
    private final Growth growth;
    private final String label;
    private long[] entities = {};
    private int size;

    Table(int id, BitSet signature, TypeRegistry registry, Growth growth) {
        this.id = id;
        this.signature = signature;
        this.growth = growth;
        typeIds = signature.stream().toArray();
        types = signature.stream().mapToObj(registry::get).toArray(BoundType[]::new);
        label = "table " + Stream.of(types).map(bound -> bound.type).toList();
        adding = new TableEdge[registry.size()];
        removing = new TableEdge[registry.size()];
        byType = new Columns[registry.size()];
        listViews = new TableLists[2 * registry.size()];
        parts = Stream.of(types).map(this::addColumns).toArray(Columns[]::new);
        listTypes = Stream.of(types).filter(type -> type.pool != null).toArray(BoundType[]::new);
        whole = group(List.of(types));
        plain = group(Stream.of(types).filter(type -> type.pool == null).toList());
        byColumn = new Object[registry.columnCount];
        noteColumns();
    }

    private Columns addColumns(BoundType bound) {
        Columns columns = bound.newTableColumns();
        byType[bound.id] = columns;
        if (bound.pool != null) {
            listViews[2 * bound.id] = new TableLists(bound.pool, columns, false);
            listViews[2 * bound.id + 1] = new TableLists(bound.pool, columns, true);
        }
        return columns;
    }

    public int size() {
        return size;
    }

    public long[] entities() {
        return entities;
    }

    public boolean has(BoundType type) {
        return byType[type.id] != null;
    }

    /** The columns of a type that the table {@link #has}. */
    public Columns columns(BoundType type) {
        return byType[type.id];
    }

    /** A column of a plain component, or null if the table lacks that. */
    @SuppressWarnings("unchecked") // A field's type says what its array is.
    public <A> @Nullable A column(BoundType type, Field<A> field) {
        return (A) byColumn[type.firstColumn + field.index()];
    }

    public Lists lists(BoundType type, boolean writable) {
        return listViews[2 * type.id + (writable ? 1 : 0)];
    }

    public void reserve(int rows) {
        if (rows > entities.length) resize(rows);
    }

    /** Makes this many rows, whose entities and values the caller sets. */
    public void setSize(int rows) {
        if (rows > entities.length) grow(rows);
        size = rows;
    }

    /** The table keeps it for good, so this is for set-up. */
    ColumnGroup group(List<BoundType> some) {
        ColumnGroup group = new ColumnGroup(some.stream().map(this::columns).toList());
        groups.add(group);
        return group;
    }

    /** Appends a row, whose values the caller sets. */
    int addRow(long entity) {
        int row = size;
        setSize(row + 1);
        entities[row] = entity;
        return row;
    }

    /** Removes a row, and tells the index about the entity that moves into it. */
    void removeRow(int row, EntityIndex index) {
        int last = --size;
        if (row == last) return;
        whole.copy(last, row);
        entities[row] = entities[last];
        index.place(entities[row], id, row);
    }

    /** By half, since columns whose lengths are powers of two compete for cache sets, and long gaps stall the prefetcher. */
    private void grow(int needed) {
        resize(Math.min(Math.max(needed, entities.length + entities.length / 2 + 16), Entities.MAX_COUNT));
        growth.report(label, entities.length);
    }

    private void resize(int rows) {
        for (Columns part : parts) part.grow(rows);
        entities = Arrays.copyOf(entities, rows);
        groups.forEach(ColumnGroup::noteArrays);
        noteColumns();
    }

    private void noteColumns() {
        for (BoundType type : types) {
            for (int i = 0; type.pool == null && i < columns(type).width(); i++) {
                byColumn[type.firstColumn + i] = columns(type).array(i);
            }
        }
    }

    @Override
    public String toString() {
        return label;
    }
}
