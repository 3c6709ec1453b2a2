package dev.tactus.net.client;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.net.internal.wire.Quantizer;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;

/** Keeps copies of some replicas in a predictor's world, and turns the server's handles into that world's. */
final class Mirror {
    private final World world;
    private final long standIn;
    private final List<Component<?>> types;
    private final Long2LongOpenHashMap copies = new Long2LongOpenHashMap();

    /** The server's handles of those, in the order in which they came. */
    private final LongArrayList originals = new LongArrayList();

    private long own;

    Mirror(World world, long standIn, List<Component<?>> types) {
        this.world = world;
        this.standIn = standIn;
        this.types = types;
    }

    void follow(DatagramDecoder state, long ownEntity) {
        own = ownEntity;
        for (int i = originals.size() - 1; i >= 0; i--) {
            Replica replica = state.byIndex.get(Entities.index(originals.getLong(i)));
            if (replica == null || replica.entity != originals.getLong(i) || !isWanted(replica)) {
                world.despawn(copies.remove(originals.removeLong(i)));
            }
        }
        for (int slot = 0; slot < state.slots.length && !types.isEmpty(); slot++) {
            if (isWanted(state.slots[slot])) copyWhole(state.slots[slot]);
        }
    }

    /** Gives an entity of the own world one of a replica's parts, or takes it away. */
    void copy(Replica replica, int part, Component<?> type, long to) {
        if (replica.parts.sizes[part] == Parts.ABSENT) {
            world.remove(to, type);
            return;
        }
        world.add(to, type);
        float precision = replica.typeMapping.schema.components.get(part).precision();
        for (int i = 0; i < type.fields().size(); i++) {
            set(to, type.fields().get(i), localCell(type.fields().get(i), replica.parts.cells[part][i]), precision);
        }
    }

    long localCell(Field<?> field, long cell) {
        return field.kind() != FieldKind.ENTITY ? cell : cell == own ? standIn : copies.get(cell);
    }

    private boolean isWanted(Replica replica) {
        if (replica.entity == Entities.NONE || replica.entity == own || replica.track.isEmpty()) return false;
        for (int i = 0; i < types.size(); i++) {
            if (replica.has(types.get(i))) return true;
        }
        return false;
    }

    private void copyWhole(Replica replica) {
        if (!copies.containsKey(replica.entity)) {
            copies.put(replica.entity, world.spawn(Position.TYPE.defaults()));
            originals.add(replica.entity);
        }
        long copy = copies.get(replica.entity);
        for (int i = 0; i < types.size(); i++) {
            copy(replica, replica.typeMapping.indexOf(types.get(i)), types.get(i), copy);
        }
        world.set(copy, Position.X, replica.track.last(0));
        world.set(copy, Position.Y, replica.track.last(1));
        world.set(copy, Position.Z, replica.track.last(2));
    }

    private void set(long entity, Field<?> field, long cell, float precision) {
        if (field instanceof FloatField floats) {
            world.set(entity, floats, Quantizer.toFloat(cell, precision));
        } else if (field instanceof IntField ints) {
            world.set(entity, ints, (int) cell);
        } else if (field instanceof LongField longs) {
            world.set(entity, longs, cell);
        } else if (field instanceof DoubleField doubles) {
            world.set(entity, doubles, Quantizer.toDouble(cell, precision));
        } else {
            world.set(entity, (BooleanField) field, cell != 0);
        }
    }
}
