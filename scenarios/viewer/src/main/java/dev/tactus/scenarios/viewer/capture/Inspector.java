package dev.tactus.scenarios.viewer.capture;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import java.util.List;

/** Writes the components of an entity, and finds the entities that are linked to it. */
final class Inspector {
    private static final int MOST_ITEMS = 32;

    private final World world;
    private final List<ComponentType<?>> types;
    private final List<LongField> links;
    private final List<Query> linkers;

    Inspector(World world, List<ComponentType<?>> types) {
        this.world = world;
        this.types = types;
        links = types.stream()
                .filter(Component.class::isInstance)
                .<Field<?>>flatMap(type -> type.fields().stream())
                .filter(Field::isLinked)
                .map(LongField.class::cast)
                .toList();
        linkers = links.stream()
                .map(link -> Query.with((ComponentType<?>) link.owner()))
                .toList();
    }

    void write(long entity, FrameTape tape) {
        tape.record(Opcode.SUBJECT).wide(entity);
        Rows rows = world.find(entity);
        for (int number = 0; number < types.size(); number++) {
            ComponentType<?> type = types.get(number);
            if (!rows.has(type)) continue;
            tape.record(Opcode.COMPONENT).whole(number);
            if (type instanceof ListComponent<?> list) {
                writeItems(rows.read(list), rows.from(), type.fields(), tape);
            } else {
                tape.whole(1);
                for (int i = 0; i < type.fields().size(); i++) {
                    writeCell(rows.read(type.fields().get(i)), rows.from(), tape);
                }
            }
        }
    }

    /** Puts the entity first, then those that it names, and then those that name it. Returns how many there is room for. */
    int gatherCircle(long entity, long[] circle) {
        int count = join(entity, circle, 0);
        for (int i = 0; count > 0 && i < links.size(); i++) {
            if (world.has(entity, linkers.get(i).required().get(0))) {
                count = join(world.get(entity, links.get(i)), circle, count);
            }
        }
        for (int i = 0; count > 0 && i < links.size(); i++) {
            for (Cursor rows = world.query(linkers.get(i)); rows.next(); ) {
                long[] named = rows.read(links.get(i));
                for (int row = rows.from(); row < rows.to(); row++) {
                    if (named[row] == entity) count = join(rows.entities()[row], circle, count);
                }
            }
        }
        return count;
    }

    private int join(long entity, long[] circle, int count) {
        for (int i = 0; i < count; i++) {
            if (circle[i] == entity) return count;
        }
        if (count == circle.length || !world.isAlive(entity)) return count;
        circle[count] = entity;
        return count + 1;
    }

    private static void writeItems(Lists lists, int row, List<Field<?>> fields, FrameTape tape) {
        tape.whole(lists.size(row));
        for (int item = 0; item < Math.min(MOST_ITEMS, lists.size(row)); item++) {
            for (int i = 0; i < fields.size(); i++) writeCell(lists.read(fields.get(i)), lists.start(row) + item, tape);
        }
    }

    private static void writeCell(Object column, int at, FrameTape tape) {
        if (column instanceof float[] floats) {
            tape.single(floats[at]);
        } else if (column instanceof int[] ints) {
            tape.whole(ints[at]);
        } else if (column instanceof long[] longs) {
            tape.wide(longs[at]);
        } else if (column instanceof double[] doubles) {
            tape.number(doubles[at]);
        } else {
            tape.whole(((boolean[]) column)[at] ? 1 : 0);
        }
    }
}
