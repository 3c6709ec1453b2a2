package dev.tactus.systems.ik;

import dev.tactus.ecs.Setup;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Lists;

/** A list item taken apart beforehand, so that a tick can write it without allocating. */
final class FlattenedItem {
    final ListComponent<?> type;
    private final Object[] values;

    FlattenedItem(ListComponent<?> type, Record record, Setup setup) {
        this.type = type;
        values = type.valuesOf(record).stream()
                .map(value -> asStored(value, setup))
                .toArray();
    }

    void write(Lists lists, int at) {
        for (int i = 0; i < values.length; i++) {
            Object column = lists.write(type.fields().get(i));
            if (column instanceof float[] floats) {
                floats[at] = (Float) values[i];
            } else if (column instanceof int[] ints) {
                ints[at] = ((Number) values[i]).intValue();
            } else if (column instanceof long[] longs) {
                longs[at] = (Long) values[i];
            } else if (column instanceof double[] doubles) {
                doubles[at] = (Double) values[i];
            } else {
                ((boolean[]) column)[at] = (Boolean) values[i];
            }
        }
    }

    private static Object asStored(Object value, Setup setup) {
        if (value instanceof Symbol symbol) {
            setup.learn(symbol);
            return symbol.id();
        }
        if (value instanceof Character character) {
            return (int) character;
        }
        return value instanceof Enum<?> constant ? constant.ordinal() : value;
    }
}
