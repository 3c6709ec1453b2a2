package dev.tactus.net.internal.wire;

import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.RecordType;
import java.util.List;
import java.util.Locale;

/** A component or an input as the wire knows it. */
public record Shape(String name, float precision, List<Slot> fields) {
    private static final List<FieldKind> KINDS = List.of(FieldKind.values());

    /** One field, with the constants of an enum. */
    public record Slot(String name, FieldKind kind, List<String> constants) {
        @Override
        public String toString() {
            return name + " ("
                    + (constants.isEmpty() ? kind.name().toLowerCase(Locale.ROOT) : String.join("|", constants)) + ")";
        }
    }

    public static Shape of(RecordType<?> type, float precision) {
        return new Shape(
                type.name(),
                precision,
                type.fields().stream()
                        .map(field -> new Slot(
                                field.name(),
                                field.kind(),
                                field.constants().stream().map(Enum::name).toList()))
                        .toList());
    }

    static Shape read(BitReader in) {
        String name = in.text();
        float precision = Float.intBitsToFloat((int) in.read(Integer.SIZE));
        return new Shape(
                name,
                precision,
                Schema.list(
                        in,
                        () -> new Slot(
                                in.text(),
                                KINDS.get(in.below(KINDS.size(), "a field's kind")),
                                Schema.list(in, in::text))));
    }

    void write(BitWriter out) {
        out.text(name);
        out.write(Float.floatToIntBits(precision), Integer.SIZE);
        out.unsigned(fields.size());
        for (Slot field : fields) {
            out.text(field.name);
            out.unsigned(field.kind.ordinal());
            out.unsigned(field.constants.size());
            field.constants.forEach(out::text);
        }
    }
}
