package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Constant;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.RecordCodec;
import dev.tactus.ecs.internal.store.TypeRegistry;
import dev.tactus.ecs.migration.SavedRecord;
import dev.tactus.ecs.resource.SnapshotException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns saved records into the bits of today's types. It loses nothing: what does not fit is refused with the remedy. */
final class RecordEncoder {
    /** A number widens to any kind after its own. */
    private static final List<Class<?>> BOXES =
            List.of(Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class);

    private static final List<FieldKind> KINDS =
            List.of(FieldKind.BYTE, FieldKind.SHORT, FieldKind.INT, FieldKind.LONG, FieldKind.FLOAT, FieldKind.DOUBLE);

    /** The names that symbol fields were given. */
    final Set<Symbol> symbols = new LinkedHashSet<>();

    private final TypeRegistry registry;

    RecordEncoder(TypeRegistry registry) {
        this.registry = registry;
    }

    BoundType typeOf(String name, boolean event) {
        BoundType type = registry.find(Mix.name(name));
        if (type != null && (event ? type.type instanceof EventType<?> : type.type instanceof ComponentType<?>)) {
            return type;
        }
        throw new SnapshotException("it holds the " + (event ? "event" : "component") + " \"" + name
                + "\", which this world does not have; install its plugin, give its new name @Formerly(\"" + name
                + "\"), or drop(\"" + name + "\") in a migration step");
    }

    long[] encode(BoundType type, SavedRecord record) {
        long[] bits = type.defaults.clone();
        for (String name : record.fields()) {
            Field<?> field = type.type
                    .findField(name)
                    .orElseThrow(() -> new SnapshotException("its \"" + type.type.name()
                            + "\" has a field \"" + name
                            + "\", which this world's lacks; give the new field @Formerly(\"" + name
                            + "\"), or dropField(\"" + type.type.name() + "\", \"" + name + "\") in a migration step"));
            bits[field.index()] = bitsOf(field, record.get(name), record.isWritten(name));
        }
        return bits;
    }

    private long bitsOf(Field<?> field, Object value, boolean written) {
        FieldKind kind = field.kind() == FieldKind.ENTITY ? FieldKind.LONG : field.kind();
        if (value instanceof Number number && kind.isNumber()) return number(field, kind, number, written);
        if (value instanceof String name && kind == FieldKind.ENUM) return ordinal(field, name);
        if (value instanceof String name && kind == FieldKind.SYMBOL) return symbol(name);
        if (value instanceof RecordDecoder.Unnamed raw && raw.kind() == kind && kind == FieldKind.SYMBOL) {
            return raw.bits();
        }
        if (value instanceof Boolean
                ? kind == FieldKind.BOOLEAN
                : value instanceof Character && kind == FieldKind.CHAR) {
            return RecordCodec.bits(value);
        }
        throw misfit(
                field,
                "holds " + value + ", and this world's is of kind "
                        + field.kind().spelling());
    }

    private static long number(Field<?> field, FieldKind kind, Number saved, boolean written) {
        int rank = BOXES.indexOf(saved.getClass());
        if (!written && rank > KINDS.indexOf(kind)) {
            throw misfit(
                    field,
                    "is of kind " + KINDS.get(rank).spelling() + ", and this world's of the narrower kind "
                            + kind.spelling());
        }
        Number today = switch (kind) {
            case FLOAT -> (Number) saved.floatValue();
            case DOUBLE -> (Number) saved.doubleValue();
            // A system can write any int into the column of a byte or a short.
            default -> written || rank < 0 ? (Number) RecordCodec.primitive(kind, saved.longValue()) : saved;
        };
        boolean rounds = written && (kind == FieldKind.FLOAT || kind == FieldKind.DOUBLE);
        if (rounds || isSame(saved, today)) return RecordCodec.bits(today);
        throw misfit(field, "holds " + saved + ", which the kind " + kind.spelling() + " cannot hold exactly");
    }

    private static boolean isSame(Number a, Number b) {
        return Double.compare(a.doubleValue() + 0.0, b.doubleValue() + 0.0) == 0 && a.longValue() == b.longValue();
    }

    private static int ordinal(Field<?> field, String name) {
        for (Constant constant : field.constants()) {
            if (constant.name().equals(name)) return constant.ordinal();
        }
        throw new SnapshotException(
                "its " + nameOf(field) + " holds the constant " + name + ", and this world has " + field.constants()
                        + "; give one of those @Formerly(\"" + name + "\"), or set the field in a migration step");
    }

    private int symbol(String name) {
        Symbol symbol = Symbol.of(name);
        symbols.add(symbol);
        return symbol.id();
    }

    private static SnapshotException misfit(Field<?> field, String problem) {
        return new SnapshotException("its " + nameOf(field) + " " + problem + "; set the field in a migration step");
    }

    private static String nameOf(Field<?> field) {
        return "field \"" + field.name() + "\" of \"" + field.owner().name() + "\"";
    }
}
