package dev.tactus.systems.rules.runtime;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The entities that a rule works on, as columns of doubles. An entity is its slot there, and slot 0 is nobody. */
public final class Sheet {
    public static final String PREFAB = "prefab";

    /** The column that is 1 while references lead to an entity. They do so until the end of the turn that despawns it. */
    public static final String REACHABLE = "reachable";

    final double[][] columns;
    long[] entities = {};
    int size;

    private final Object[] contents;
    private final boolean[] written;

    /** The columns that are no field's. */
    private final int[] presence;

    private final int reachable;
    private final int columnX;
    private final int columnZ;
    private int[] slotOfIndex = {};

    Sheet(Usage usage, int reserve) {
        contents = usage.columns.toArray();
        columns = new double[contents.length][0];
        presence = IntStream.range(0, contents.length)
                .filter(i -> !(contents[i] instanceof Field<?>) && !REACHABLE.equals(contents[i]))
                .toArray();
        written = new boolean[contents.length];
        for (int i = 0; i < contents.length; i++) written[i] = usage.written.contains(contents[i]);
        reachable = usage.columns.indexOf(REACHABLE);
        columnX = usage.columns.indexOf(Position.X);
        columnZ = usage.columns.indexOf(Position.Z);
        grow(reserve + 1);
        slotOfIndex = new int[usage.follows ? reserve + 1 : 0];
        for (int i = 0; i < contents.length; i++) {
            columns[i][0] = contents[i] instanceof Field<?> field ? lacking(field) : 0;
        }
    }

    /** For a rule that needs to know where entities are. */
    double[] x() {
        return columns[columnX];
    }

    double[] z() {
        return columns[columnZ];
    }

    void clear() {
        size = 1;
    }

    /** Adds some rows of a run. References are left as the indices of their entities, until {@link #resolve}. */
    void load(Rows rows, int from, int to, Tick tick) {
        if (size + to - from > entities.length) {
            grow(2 * (size + to - from));
            tick.reportGrowth("entities of a rule", entities.length);
        }
        System.arraycopy(rows.entities(), from, entities, size, to - from);
        for (int i = 0; i < contents.length; i++) {
            if (contents[i] instanceof Field<?> field && rows.has((ComponentType<?>) field.owner())) {
                FieldValues.read(rows.read(field), field.kind(), from, to, columns[i], size, tick);
            } else if (PREFAB.equals(contents[i])) {
                for (int row = from; row < to; row++) {
                    columns[i][size + row - from] =
                            tick.prefabOf(rows.entities()[row]).id();
                }
            } else {
                Arrays.fill(columns[i], size, size + to - from, fillOf(contents[i], rows));
            }
        }
        PendingDespawns doomed = tick.read(PendingDespawns.RESOURCE);
        int end = size + to - from;
        for (int slot = doomed.hasAny(tick) ? size : end; slot < end; slot++) {
            if (!doomed.has(entities[slot])) continue;
            hide(slot);
            forget(slot);
        }
        size = end;
    }

    /** Turns references into slots. One to an entity that is not here is nobody. */
    void resolve() {
        for (int slot = 1; slot < size; slot++) {
            slotOfIndex = IntArrays.grow(slotOfIndex, Entities.index(entities[slot]) + 1);
            slotOfIndex[Entities.index(entities[slot])] = slot;
        }
        for (int i = 0; i < contents.length; i++) {
            if (!(contents[i] instanceof Field<?> field) || field.kind() != FieldKind.ENTITY) continue;
            for (int slot = 1; slot < size; slot++) columns[i][slot] = slotOf((int) columns[i][slot]);
        }
    }

    int slotOf(int index) {
        int slot = index < slotOfIndex.length ? slotOfIndex[index] : 0;
        return slot < size && Entities.index(entities[slot]) == index ? slot : 0;
    }

    /** A disabled entity is not here, so a reference to it reads as nobody. */
    boolean holds(long entity) {
        return entities[slotOf(Entities.index(entity))] == entity;
    }

    /** Writes back the rows that were loaded from a slot on. */
    void store(Rows rows, int from, int to, int slot) {
        for (int i = 0; i < contents.length; i++) {
            if (!written[i]
                    || !(contents[i] instanceof Field<?> field)
                    || !rows.has((ComponentType<?>) field.owner())) {
                continue;
            }
            FieldValues.write(rows.write(field), from, to, columns[i], slot, this, field.kind());
        }
    }

    /** From now on it has no components. */
    void hide(int slot) {
        for (int column : presence) columns[column][slot] = 0;
    }

    void forget(int slot) {
        if (reachable >= 0) columns[reachable][slot] = 0;
    }

    /** A reference's slot, or nobody. */
    double follow(double slot) {
        return slot * columns[reachable][(int) slot];
    }

    private static double fillOf(Object content, Rows rows) {
        if (content instanceof Field<?> field) return lacking(field);
        return content instanceof ComponentType<?> type && !rows.has(type) ? 0 : 1;
    }

    private static double lacking(Field<?> field) {
        return field.kind() == FieldKind.ENTITY || field.kind() == FieldKind.BOOLEAN ? 0 : Double.NaN;
    }

    private void grow(int capacity) {
        entities = Arrays.copyOf(entities, capacity);
        for (int i = 0; i < columns.length; i++) columns[i] = Arrays.copyOf(columns[i], capacity);
    }
}
