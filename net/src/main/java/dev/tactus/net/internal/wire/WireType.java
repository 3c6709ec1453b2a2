package dev.tactus.net.internal.wire;

import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.TypeSchema;
import java.util.List;

/**
 * A component, a list or an event on the wire.
 *
 * @param precision the step of its floats
 * @param reserve for how many items a list usually needs room. It is 0 for any other type
 * @param predicted whether it is the exact copy that only its entity's own client gets
 */
public record WireType(TypeSchema type, float precision, int reserve, boolean predicted) {
    private static final int MOST_FIELDS = 1024;
    private static final List<FieldKind> KINDS = List.of(FieldKind.values());

    public static WireType of(RecordType<?> type, float precision) {
        return new WireType(
                TypeSchema.of(type), precision, type instanceof ListComponent<?> list ? list.reserve() : 0, false);
    }

    public WireType asPredicted() {
        return new WireType(type, precision, reserve, true);
    }

    public int width() {
        return type.fields().size();
    }

    public String name() {
        return type.name();
    }

    public List<TypeSchema.FieldSchema> fields() {
        return type.fields();
    }

    static WireType read(BitReader in, TypeSchema.Role role) {
        String name = in.text();
        float precision = Float.intBitsToFloat((int) in.read(Integer.SIZE));
        int reserve = in.below(ListComponent.MAX_RESERVE + 1, "a list's reserve");
        boolean predicted = in.flag();
        List<TypeSchema.FieldSchema> fields = WireSchema.list(in, () -> readField(in));
        if (fields.size() > MOST_FIELDS || (reserve > 0 && fields.isEmpty())) {
            throw new ProtocolException("a type has a wrong number of fields");
        }
        return new WireType(
                new TypeSchema(name, reserve > 0 ? TypeSchema.Role.LIST : role, fields), precision, reserve, predicted);
    }

    private static TypeSchema.FieldSchema readField(BitReader in) {
        return new TypeSchema.FieldSchema(
                in.text(), KINDS.get(in.below(KINDS.size(), "a field's kind")), WireSchema.list(in, in::text));
    }

    void write(BitWriter out) {
        out.text(name());
        out.write(Float.floatToIntBits(precision), Integer.SIZE);
        out.unsigned(reserve);
        out.flag(predicted);
        out.unsigned(fields().size());
        for (TypeSchema.FieldSchema field : fields()) {
            out.text(field.name());
            out.unsigned(field.kind().ordinal());
            out.unsigned(field.constants().size());
            field.constants().forEach(out::text);
        }
    }
}
