package dev.tactus.net.internal.wire;

import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.TypeSchema;
import java.util.List;

/** A component or an input on the wire, with the step of its floats. */
public record WireType(TypeSchema type, float precision) {
    private static final List<FieldKind> KINDS = List.of(FieldKind.values());

    public static WireType of(RecordType<?> type, float precision) {
        return new WireType(TypeSchema.of(type), precision);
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
        return new WireType(new TypeSchema(name, role, WireSchema.list(in, () -> readField(in))), precision);
    }

    private static TypeSchema.FieldSchema readField(BitReader in) {
        return new TypeSchema.FieldSchema(
                in.text(), KINDS.get(in.below(KINDS.size(), "a field's kind")), WireSchema.list(in, in::text));
    }

    void write(BitWriter out) {
        out.text(name());
        out.write(Float.floatToIntBits(precision), Integer.SIZE);
        out.unsigned(fields().size());
        for (TypeSchema.FieldSchema field : fields()) {
            out.text(field.name());
            out.unsigned(field.kind().ordinal());
            out.unsigned(field.constants().size());
            field.constants().forEach(out::text);
        }
    }
}
