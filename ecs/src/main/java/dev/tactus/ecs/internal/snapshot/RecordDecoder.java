package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.data.TypeSchema;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.store.RecordCodec;
import dev.tactus.ecs.migration.SavedRecord;
import dev.tactus.ecs.resource.SnapshotException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntToLongFunction;

/** Turns the bits of a snapshot's or a recording's values into records, by the schemas that were saved with them. */
final class RecordDecoder {
    /** Under today's names, by the key of the saved name. */
    private final Map<Long, TypeSchema> schemas = new HashMap<>();

    private final Map<String, String> renamed = new HashMap<>();
    private final Map<String, List<String>> fieldNames = new HashMap<>();
    private final Set<String> lists = new HashSet<>();
    private final Map<Integer, String> symbols = new HashMap<>();

    /** A symbol id or an ordinal that the file has no name for. A system can write any. */
    record Unnamed(FieldKind kind, int bits) {
        @Override
        public String toString() {
            return (kind == FieldKind.SYMBOL ? "symbol " : "constant ") + bits;
        }
    }

    /** Types, fields and constants get the names that they have among {@code today}'s. */
    RecordDecoder(SnapshotImage image, List<RecordType<?>> today) {
        List<TypeSchema> saved = image.layout().types();
        List<String> names = TypeSchema.renamed(
                saved.stream().map(TypeSchema::name).toList(), today, RecordType::name, RecordType::formerNames);
        for (int i = 0; i < saved.size(); i++) {
            String name = names.get(i);
            TypeSchema schema = today.stream()
                    .filter(type -> type.name().equals(name))
                    .findFirst()
                    .map(saved.get(i)::renamedTo)
                    .orElse(saved.get(i));
            schemas.put(Mix.name(saved.get(i).name()), schema);
            renamed.put(saved.get(i).name(), name);
            fieldNames.put(name, schema.fieldNames());
            if (schema.role() == TypeSchema.Role.LIST) lists.add(name);
        }
        for (Symbol symbol : image.symbols) symbols.put(symbol.id(), symbol.name());
    }

    TypeSchema schemaOf(long key, boolean event) {
        TypeSchema type = schemas.get(key);
        if (type == null) throw new SnapshotException("it has values of a type that it does not describe");
        if (type.role() != TypeSchema.Role.SETTINGS && event == (type.role() == TypeSchema.Role.EVENT)) return type;
        throw new SnapshotException("it has \"" + type.name() + "\" in the wrong section");
    }

    /** Today's name of a saved type. */
    String currentName(String saved) {
        return renamed.getOrDefault(saved, saved);
    }

    boolean isList(String type) {
        return lists.contains(type);
    }

    Object nameOf(int symbol) {
        String name = symbols.get(symbol);
        return name == null ? new Unnamed(FieldKind.SYMBOL, symbol) : name;
    }

    /** {@code cells} gives the bits of each field, and is asked in their order. */
    SavedRecord decode(TypeSchema type, IntToLongFunction cells) {
        Object[] values = new Object[type.fields().size()];
        for (int i = 0; i < values.length; i++) values[i] = value(type.fields().get(i), cells.applyAsLong(i));
        return new SavedRecord(type.name(), Objects.requireNonNull(fieldNames.get(type.name())), values);
    }

    private Object value(TypeSchema.FieldSchema field, long bits) {
        return switch (field.kind()) {
            case SYMBOL -> nameOf((int) bits);
            case ENUM ->
                bits >= 0 && bits < field.constants().size()
                        ? field.constants().get((int) bits)
                        : new Unnamed(FieldKind.ENUM, (int) bits);
            default -> RecordCodec.primitive(field.kind(), bits);
        };
    }
}
