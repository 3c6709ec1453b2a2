package dev.tactus.net.internal.wire;

import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Symbol;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What a server replicates and takes, as it tells each client, and how values of that are written. */
public final class Schema {
    /** Of all replicated components together, so that any entity fits in a datagram beside others. */
    public static final int MAX_FIELDS = 48;

    public static final int MAX_COMPONENTS = 32;

    public final float precision;
    public final int maxKnown;
    public final List<Shape> components;
    public final List<Shape> inputs;
    private final List<Symbol> symbols;
    private final Int2IntMap symbolIndexes = new Int2IntOpenHashMap();
    private final int[] offsets;

    public Schema(float precision, int maxKnown, List<Shape> components, List<Shape> inputs, List<Symbol> symbols) {
        this.precision = precision;
        this.maxKnown = maxKnown;
        this.components = components;
        this.inputs = inputs;
        this.symbols = symbols;
        for (int i = 0; i < symbols.size(); i++) {
            symbolIndexes.put(symbols.get(i).id(), i);
        }
        offsets = new int[components.size() + 1];
        for (int i = 0; i < components.size(); i++) {
            offsets[i + 1] = offsets[i] + components.get(i).fields().size();
        }
    }

    public static Schema read(BitReader in) {
        Schema schema = new Schema(
                Float.intBitsToFloat((int) in.read(Integer.SIZE)),
                in.below(16_385, "the number of slots"),
                list(in, () -> Shape.read(in)),
                list(in, () -> Shape.read(in)),
                list(in, () -> symbol(in.text())));
        if (schema.width() > MAX_FIELDS || schema.components.size() > MAX_COMPONENTS) {
            throw new ProtocolException("the schema is too large");
        }
        return schema;
    }

    public void write(BitWriter out) {
        out.write(Float.floatToIntBits(precision), Integer.SIZE);
        out.unsigned(maxKnown);
        for (List<Shape> shapes : List.of(components, inputs)) {
            out.unsigned(shapes.size());
            shapes.forEach(shape -> shape.write(out));
        }
        out.unsigned(symbols.size());
        symbols.forEach(symbol -> out.text(symbol.name()));
    }

    /** Where a component's cells start among an entity's. */
    public int offsetOf(int component) {
        return offsets[component];
    }

    /** How many cells an entity has. */
    public int width() {
        return offsets[components.size()];
    }

    public boolean knows(int symbol) {
        return symbol == 0 || symbolIndexes.containsKey(symbol);
    }

    /** One that the server learned after the client joined has no name here. */
    public Symbol symbolOf(int id) {
        return symbolIndexes.containsKey(id) ? symbols.get(symbolIndexes.get(id)) : Symbol.NONE;
    }

    public void writeCells(BitWriter out, Shape shape, long[] cells, int from) {
        for (int i = 0; i < shape.fields().size(); i++) {
            writeCell(out, shape.fields().get(i).kind(), shape.precision(), cells[from + i]);
        }
    }

    public void readCells(BitReader in, Shape shape, long[] cells, int from) {
        for (int i = 0; i < shape.fields().size(); i++) {
            Shape.Slot field = shape.fields().get(i);
            cells[from + i] = field.kind() == FieldKind.ENUM
                    ? in.below(field.constants().size(), field.name())
                    : readCell(in, field.kind(), shape.precision());
        }
    }

    public void writeCell(BitWriter out, FieldKind kind, float step, long cell) {
        switch (step > 0 && (kind == FieldKind.FLOAT || kind == FieldKind.DOUBLE) ? FieldKind.LONG : kind) {
            case BOOLEAN -> out.write(cell, 1);
            case FLOAT -> out.write(cell, Float.SIZE);
            case DOUBLE -> out.write(cell, Double.SIZE);
            case ENUM -> out.unsigned(cell);
            case ENTITY -> {
                out.unsigned(cell & 0xFFFF_FFFFL);
                out.unsigned(cell >>> Integer.SIZE);
            }
            case SYMBOL -> {
                int index = symbolIndexes.getOrDefault((int) cell, -1);
                out.unsigned(index + 1L);
                out.write(cell, index < 0 ? Integer.SIZE : 0);
            }
            default -> out.signed(cell);
        }
    }

    public long readCell(BitReader in, FieldKind kind, float step) {
        return switch (step > 0 && (kind == FieldKind.FLOAT || kind == FieldKind.DOUBLE) ? FieldKind.LONG : kind) {
            case BOOLEAN -> in.read(1);
            case FLOAT -> in.readSigned(Float.SIZE);
            case DOUBLE -> in.read(Double.SIZE);
            case ENTITY -> in.unsigned() | in.unsigned() << Integer.SIZE;
            case SYMBOL -> {
                int index = in.below(symbols.size() + 1, "a symbol") - 1;
                yield index < 0
                        ? in.readSigned(Integer.SIZE)
                        : symbols.get(index).id();
            }
            default -> in.signed();
        };
    }

    static <T> List<T> list(BitReader in, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = in.below(Protocol.MAX_WELCOME_BYTES / 4, "a list's length"); left > 0; left--) {
            items.add(item.get());
        }
        return List.copyOf(items);
    }

    private static Symbol symbol(String name) {
        if (name.length() > 1000) {
            throw new ProtocolException("a name is too long");
        }
        return Symbol.of(name);
    }
}
