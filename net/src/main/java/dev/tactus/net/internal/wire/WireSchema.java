package dev.tactus.net.internal.wire;

import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.data.TypeSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What a server replicates and takes, as it tells each client, and how values of that are written. */
public final class WireSchema {
    /** Of all replicated components together, so that any entity fits in a datagram beside others. */
    public static final int MAX_FIELDS = 48;

    public static final int MAX_COMPONENTS = 32;

    public final float precision;
    public final int maxKnown;
    public final List<WireType> components;
    public final List<WireType> inputs;
    public final WireSymbols names;
    private final int[] offsets;

    public WireSchema(
            float precision, int maxKnown, List<WireType> components, List<WireType> inputs, List<Symbol> symbols) {
        this.precision = precision;
        this.maxKnown = maxKnown;
        this.components = components;
        this.inputs = inputs;
        names = new WireSymbols(symbols);
        offsets = new int[components.size() + 1];
        for (int i = 0; i < components.size(); i++) {
            offsets[i + 1] = offsets[i] + components.get(i).fields().size();
        }
    }

    public static WireSchema read(BitReader in) {
        WireSchema schema = new WireSchema(
                Float.intBitsToFloat((int) in.read(Integer.SIZE)),
                in.below(16_385, "the number of slots"),
                list(in, () -> WireType.read(in, TypeSchema.Role.COMPONENT)),
                list(in, () -> WireType.read(in, TypeSchema.Role.EVENT)),
                list(in, () -> WireSymbols.readName(in)));
        if (schema.width() > MAX_FIELDS || schema.components.size() > MAX_COMPONENTS) {
            throw new ProtocolException("the schema is too large");
        }
        return schema;
    }

    public void write(BitWriter out) {
        out.write(Float.floatToIntBits(precision), Integer.SIZE);
        out.unsigned(maxKnown);
        for (List<WireType> shapes : List.of(components, inputs)) {
            out.unsigned(shapes.size());
            shapes.forEach(shape -> shape.write(out));
        }
        names.writeTable(out);
    }

    /** Where a component's cells start among an entity's. */
    public int offsetOf(int component) {
        return offsets[component];
    }

    /** How many cells an entity has. */
    public int width() {
        return offsets[components.size()];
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
                out.unsigned(cell >>> Integer.SIZE);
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
            case ENTITY -> in.unsigned() | in.unsigned() << Integer.SIZE;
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
