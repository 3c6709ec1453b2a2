package dev.tactus.ecs.internal.command;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.store.Blueprint;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Cells;
import dev.tactus.ecs.internal.store.Columns;
import dev.tactus.ecs.internal.store.EntityIndex;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.store.Table;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Applies recorded commands to the store, on the caller's thread, while no system runs. */
public final class Merger {
    private final Store store;

    /** How many children of one parent and prefab this tick has made. Only looked up, so its order is of no account. */
    private final Long2IntOpenHashMap siblings;

    private int siblingReserve;

    /** The real handles of the current span's spawns. */
    private long[] spawned;

    private int spawnCount;

    /** The row that value records go to. Null if the latest command did nothing. */
    private @Nullable Columns target;

    private int targetRow;

    public Merger(Store store, long spawnsPerTick) {
        this.store = store;
        this.siblingReserve = (int) Math.min(spawnsPerTick, Entities.MAX_COUNT);
        this.spawned = new long[siblingReserve];
        this.siblings = new Long2IntOpenHashMap(siblingReserve);
    }

    public void startTick() {
        siblings.clear();
    }

    /** Applies a span, whose events belong to the phase {@code batch}. */
    public void apply(CommandSpan span, int batch) {
        spawnCount = 0;
        Block block = span.block;
        int position = span.position;
        for (int left = span.records; left > 0; left--) {
            long[] words = Objects.requireNonNull(block).words;
            apply(Op.op(words[position]), Op.operand(words[position]), words[position + 1], batch);
            position += 2;
            if (position == words.length) {
                block = block.next;
                position = 0;
            }
        }
    }

    private void apply(int op, int operand, long payload, int batch) {
        switch (op) {
            case Op.VALUE -> setValue(operand, payload);
            case Op.ENTITY_VALUE -> setValue(operand, real(payload));
            case Op.SPAWN -> spawn(store.prefabs.blueprint(operand), payload);
            case Op.EMIT -> emit(store.registry.get(operand).queue(), batch);
            default -> change(op, operand, real(payload));
        }
    }

    private void change(int op, int typeId, long entity) {
        target = null;
        if (store.index.find(entity) == EntityIndex.NOWHERE) return;
        if (op == Op.DESPAWN) {
            store.despawn(entity);
        } else if (op == Op.REMOVE) {
            store.remove(entity, store.registry.get(typeId));
        } else if (op != Op.ADD || store.add(entity, store.registry.get(typeId))) {
            aim(entity, store.registry.get(typeId), op == Op.APPEND);
        }
    }

    private void aim(long entity, BoundType type, boolean atNewItem) {
        long place = store.index.find(entity);
        Table table = store.tables.at(place);
        if (!table.has(type)) return;
        target = table.columns(type);
        targetRow = EntityIndex.row(place);
        if (atNewItem) {
            targetRow = type.items().append(target, targetRow);
            target = type.items().columns;
        }
    }

    private void emit(EventQueue queue, int batch) {
        targetRow = queue.add(batch);
        target = queue.columns;
    }

    /** The key never depends on ids or on other parents' spawns, so one more spawn leaves all other draws alone. */
    private void spawn(Blueprint blueprint, long parentKey) {
        long family = Mix.derive(Mix.derive(parentKey, blueprint.name.id()), store.tick);
        if (siblings.size() == siblingReserve || spawnCount == spawned.length) growSpawnLists();
        spawned[spawnCount++] = store.spawn(blueprint, Mix.derive(family, siblings.addTo(family, 1)));
    }

    private void growSpawnLists() {
        siblingReserve = store.growth.next("spawn list", siblingReserve, siblingReserve + 1L);
        siblings.ensureCapacity(siblingReserve);
        spawned = Arrays.copyOf(spawned, siblingReserve);
    }

    private void setValue(int column, long bits) {
        if (target != null) Cells.set(target.array(column), targetRow, bits);
    }

    private long real(long entity) {
        return entity < 0 ? spawned[(int) (-entity - 1)] : entity;
    }
}
