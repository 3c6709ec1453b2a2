package dev.tactus.net.internal.wire;

import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.data.TypeSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What a server replicates and takes, as it tells each client, and how values of that are written. */
public final class WireSchema {
    public static final int MAX_COMPONENTS = 1024;

    /** A client sets room aside for so many values at most, over all its slots. */
    private static final long MOST_CELLS = 1 << 25;

    public final float precision;
    public final int maxKnown;
    public final List<WireType> components;
    public final List<WireType> inputs;
    public final List<WireType> events;
    public final WireSymbols names;

    public WireSchema(
            float precision,
            int maxKnown,
            List<WireType> components,
            List<WireType> inputs,
            List<WireType> events,
            List<Symbol> symbols) {
        this.precision = precision;
        this.maxKnown = maxKnown;
        this.components = components;
        this.inputs = inputs;
        this.events = events;
        names = new WireSymbols(symbols);
    }

    public static WireSchema read(BitReader in) {
        WireSchema schema = new WireSchema(
                Float.intBitsToFloat((int) in.read(Integer.SIZE)),
                in.below(16_385, "the number of slots"),
                list(in, () -> WireType.read(in, TypeSchema.Role.COMPONENT)),
                list(in, () -> WireType.read(in, TypeSchema.Role.EVENT)),
                list(in, () -> WireType.read(in, TypeSchema.Role.EVENT)),
                list(in, () -> WireSymbols.readName(in)));
        if (!fits(schema.components, schema.maxKnown)) throw new ProtocolException("the schema is too large");
        return schema;
    }

    public static boolean fits(List<WireType> components, int maxKnown) {
        return components.size() <= MAX_COMPONENTS
                && maxKnown
                                * components.stream()
                                        .mapToLong(each -> 4 + (long) each.width() * Math.max(1, each.reserve()))
                                        .sum()
                        <= MOST_CELLS;
    }

    public void write(BitWriter out) {
        out.write(Float.floatToIntBits(precision), Integer.SIZE);
        out.unsigned(maxKnown);
        for (List<WireType> shapes : List.of(components, inputs, events)) {
            out.unsigned(shapes.size());
            shapes.forEach(shape -> shape.write(out));
        }
        names.writeTable(out);
    }

    /** Of a component's index. */
    public int componentBits() {
        return Protocol.bitsFor(Math.max(0, components.size() - 1));
    }

    public static int widest(List<WireType> types) {
        return types.stream().mapToInt(WireType::width).max().orElse(0);
    }

    public void writeCells(BitWriter out, WireType shape, long[] cells, int from) {
        for (int i = 0; i < shape.fields().size(); i++) {
            writeCell(out, shape.fields().get(i).kind(), shape.precision(), cells[from + i]);
        }
    }

    public void readCells(BitReader in, WireType shape, long[] cells, int from) {
        for (int i = 0; i < shape.fields().size(); i++) {
            TypeSchema.FieldSchema field = shape.fields().get(i);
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
                out.flag(cell >>> Integer.SIZE != 0);
                if (cell >>> Integer.SIZE != 0) out.unsigned(cell >>> Integer.SIZE);
            }
            case SYMBOL -> names.write(out, (int) cell);
            default -> out.signed(cell);
        }
    }

    public long readCell(BitReader in, FieldKind kind, float step) {
        return switch (step > 0 && (kind == FieldKind.FLOAT || kind == FieldKind.DOUBLE) ? FieldKind.LONG : kind) {
            case BOOLEAN -> in.read(1);
            case FLOAT -> in.readSigned(Float.SIZE);
            case DOUBLE -> in.read(Double.SIZE);
            case ENTITY -> in.unsigned() | (in.flag() ? in.unsigned() << Integer.SIZE : 0);
            case SYMBOL -> names.read(in);
            default -> in.signed();
        };
    }

    static <T> List<T> list(BitReader in, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = in.below(Protocol.MAX_MESSAGE_BYTES / 4, "a list's length"); left > 0; left--) {
            items.add(item.get());
        }
        return List.copyOf(items);
    }
}
