package dev.tactus.net.internal.frame;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireType;
import dev.tactus.net.model.Replicated;
import java.util.Arrays;

/** One replicated component or list of all entities, rounded as for the wire, by the index of their handles. */
public final class ComponentCells {
    public static final int ABSENT = -1;

    public final ComponentType<?> type;
    public final WireType wire;
    public final Clearance needs;

    /** How many items each has, which for a component is 1. */
    public int[] sizes = {};

    /** The frame in which each last changed. */
    public long[] changes = {};

    public long[] cells = {};

    /** For how many items each has room. */
    private int room;

    public ComponentCells(Replicated replicated) {
        this(replicated.type(), WireType.of(replicated.type(), replicated.precision()), Clearance.of(replicated.to()));
    }

    private ComponentCells(ComponentType<?> type, WireType wire, Clearance needs) {
        this.type = type;
        this.wire = wire;
        this.needs = needs;
        room = Math.max(1, wire.reserve());
    }

    public static ComponentCells predicted(Component<?> type) {
        return new ComponentCells(type, WireType.of(type, 0).asPredicted(), Clearance.SEAT);
    }

    /** Whether the world tells which have changed. Only the few that have a client are predicted, so those are compared, as lists are. */
    public boolean isWatched() {
        return wire.reserve() == 0 && !wire.predicted();
    }

    public int startOf(int index) {
        return index * room * wire.width();
    }

    void grow(int capacity) {
        int before = sizes.length;
        sizes = Arrays.copyOf(sizes, capacity);
        Arrays.fill(sizes, before, capacity, ABSENT);
        changes = Arrays.copyOf(changes, capacity);
        cells = Arrays.copyOf(cells, startOf(capacity));
    }

    /** Returns whether that is a change. */
    boolean drop(int index) {
        return resize(index, ABSENT);
    }

    /** Likewise. */
    boolean read(Rows rows, int row, int index) {
        Lists lists = type instanceof ListComponent<?> list ? rows.read(list) : null;
        int size = lists == null ? 1 : lists.size(row);
        int first = lists == null ? row : lists.start(row);
        if (size > room) widen(Math.max(size, 2 * room));
        boolean changed = resize(index, size);
        for (int field = 0; field < wire.width(); field++) {
            Object column = lists == null
                    ? rows.read(type.fields().get(field))
                    : lists.read(type.fields().get(field));
            for (int item = 0, at = startOf(index) + field; item < size; item++, at += wire.width()) {
                long cell = Quantizer.ofColumn(column, first + item, wire.precision());
                changed |= cells[at] != cell;
                cells[at] = cell;
            }
        }
        return changed;
    }

    private boolean resize(int index, int size) {
        boolean changed = sizes[index] != size;
        sizes[index] = size;
        return changed;
    }

    private void widen(int items) {
        long[] narrow = cells;
        int stride = startOf(1);
        room = items;
        cells = new long[startOf(sizes.length)];
        for (int index = 0; index < sizes.length; index++) {
            System.arraycopy(narrow, index * stride, cells, startOf(index), stride);
        }
    }
}
