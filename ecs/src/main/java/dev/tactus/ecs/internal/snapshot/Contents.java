package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.store.Cells;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.resource.SnapshotException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedSet;
import java.util.TreeMap;

/** A snapshot's entities and events by the names of their fields. It needs no world, and so no plugin. */
public final class Contents {
    private final TapeReader in = new TapeReader();
    private final Map<Long, Layout.Type> types = new HashMap<>();
    private final Map<Integer, String> symbols = new HashMap<>();
    private final NavigableMap<Long, Row> rows =
            new TreeMap<>(Comparator.comparing(Entities::index).thenComparing(Entities::generation));
    private final long seed;
    private final int[] prefabs;

    private record Row(List<Part> parts, int number) {}

    /** One type's values in one table. A list has a block for each row, and a component one in all. */
    private record Part(Layout.Type type, List<Block> blocks) {}

    private record Block(int size, List<Object> columns) {}

    /** Reads in the order of {@link RowWriter}, up to the events. */
    public Contents(Image image) {
        for (Layout.Type type : image.layout().types()) types.put(Mix.name(type.name()), type);
        for (Symbol symbol : image.symbols) symbols.put(symbol.id(), symbol.name());
        in.start(image.rows);
        in.readLong();
        seed = in.readLong();
        while (in.readLong() != RowWriter.END) in.readInt();
        int slots = in.readCount();
        column(long.class, slots);
        prefabs = (int[]) column(int.class, slots);
        column(long.class, in.readCount());
        for (int size = in.readCount(); size != RowWriter.END; size = in.readCount()) readTable(size);
    }

    public long seed() {
        return seed;
    }

    /** In the order of their slots. */
    public SortedSet<Long> entities() {
        return rows.navigableKeySet();
    }

    /** Empty if the entity is not alive. */
    public Map<String, Object> fieldsOf(long entity) {
        Map<String, Object> fields = new LinkedHashMap<>();
        Row row = rows.get(entity);
        if (row == null) return fields;
        fields.put("prefab", symbols.getOrDefault(prefabs[Entities.index(entity)], ""));
        for (Part part : row.parts()) {
            if (part.type().role() == Layout.Role.LIST) {
                addItems(part.type(), part.blocks().get(row.number()), fields);
            } else {
                add(part.type().name(), part.type(), part.blocks().get(0), row.number(), fields);
            }
        }
        return fields;
    }

    /** Call it once, and only for an image that was saved between ticks. */
    public Map<String, Object> readEvents() {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (long key = in.readLong(); key != RowWriter.END; key = in.readLong()) {
            int size = 0;
            for (int batch = 0; batch < EventQueue.INPUTS; batch++) size += in.readInt(0, Entities.MAX_COUNT);
            addItems(type(key), block(type(key), size), fields);
        }
        return fields;
    }

    private void readTable(int size) {
        List<Part> parts = new ArrayList<>();
        for (long key = in.readLong(); key != RowWriter.END; key = in.readLong()) {
            parts.add(new Part(type(key), new ArrayList<>()));
        }
        long[] entities = (long[]) column(long.class, size);
        for (Part part : parts) {
            boolean list = part.type().role() == Layout.Role.LIST;
            for (int i = 0; i < (list ? size : 1); i++) {
                part.blocks().add(block(part.type(), list ? in.readCount() : size));
            }
        }
        for (int row = 0; row < size; row++) {
            if (Integer.compareUnsigned(Entities.index(entities[row]), prefabs.length) >= 0) {
                throw new SnapshotException("it has an entity beyond its slots");
            }
            rows.put(entities[row], new Row(parts, row));
        }
    }

    private Layout.Type type(long key) {
        Layout.Type type = types.get(key);
        if (type == null) throw new SnapshotException("it has values of a type that it does not describe");
        return type;
    }

    private Block block(Layout.Type type, int size) {
        return new Block(
                size,
                type.columns().stream()
                        .map(each -> column(each.kind().cellType(), size))
                        .toList());
    }

    private Object column(Class<?> cellType, int size) {
        Object array = Cells.newArray(cellType, size);
        in.readCells(array, 0, size);
        return array;
    }

    private void addItems(Layout.Type type, Block block, Map<String, Object> fields) {
        fields.put(type.name(), (long) block.size());
        for (int item = 0; item < block.size() && !type.columns().isEmpty(); item++) {
            add(type.name() + "[" + item + "]", type, block, item, fields);
        }
    }

    private void add(String prefix, Layout.Type type, Block block, int row, Map<String, Object> fields) {
        if (type.columns().isEmpty()) fields.put(prefix, true);
        for (int i = 0; i < type.columns().size(); i++) {
            Layout.Column column = type.columns().get(i);
            fields.put(
                    prefix + "." + column.name(),
                    value(column, Cells.get(block.columns().get(i), row)));
        }
    }

    private Object value(Layout.Column column, long bits) {
        return switch (column.kind()) {
            case BOOLEAN -> bits != 0;
            case FLOAT -> Float.intBitsToFloat((int) bits);
            case DOUBLE -> Double.longBitsToDouble(bits);
            case CHAR -> Character.toString((char) bits);
            case ENUM ->
                bits >= 0 && bits < column.constants().size()
                        ? column.constants().get((int) bits)
                        : (Object) bits;
            case SYMBOL -> symbols.getOrDefault((int) bits, "symbol " + bits);
            case BYTE, SHORT, INT, LONG, ENTITY -> bits;
        };
    }
}
