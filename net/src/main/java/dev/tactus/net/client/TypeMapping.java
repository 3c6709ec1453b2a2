package dev.tactus.net.client;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.data.TypeSchema;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.internal.wire.WireType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Matches a client's own types with the server's schema, by name. */
final class TypeMapping {
    final WireSchema schema;
    final int ticksPerSecond;

    /** By the schema's order, and null for one that the client does not have. */
    final @Nullable Component<?>[] components;

    private final Map<Object, EventType<?>> inputs = new HashMap<>();

    TypeMapping(WireSchema schema, int ticksPerSecond, List<? extends RecordType<?>> own) {
        this.schema = schema;
        this.ticksPerSecond = ticksPerSecond;
        components = new Component<?>[schema.components.size()];
        for (RecordType<?> type : own) {
            if (type instanceof EventType<?> input) {
                match(input, schema.inputs, "take the input");
                inputs.put(input.identity(), input);
            } else if (type instanceof Component<?> component && !type.equals(Position.TYPE)) {
                components[match(component, schema.components, "replicate")] = component;
            }
        }
    }

    int indexOf(RecordType<?> type) {
        for (int i = 0; i < components.length; i++) {
            if (type.equals(components[i])) {
                return i;
            }
        }
        throw new IllegalArgumentException("This client was not made with " + type + "; add it to its types.");
    }

    float precisionOf(RecordType<?> type) {
        return schema.components.get(indexOf(type)).precision();
    }

    void writeInput(Record input, BitWriter out) {
        EventType<?> type = inputs.get(RecordType.identityOf(input));
        if (type == null) {
            throw new IllegalArgumentException("This client was not made with the input "
                    + input.getClass().getSimpleName() + "; add it to its types.");
        }
        List<Object> values = type.valuesOf(input);
        for (Object value : values) {
            if (value instanceof Symbol symbol && !schema.names.knows(symbol.id())) {
                throw new IllegalArgumentException("The server knows no name \"" + symbol
                        + "\", or has not shown it to this client; declare it there with builder.symbols(...).");
            }
        }
        int index = indexByName(type, schema.inputs);
        out.unsigned(index);
        schema.writeCells(
                out,
                schema.inputs.get(index),
                values.stream().mapToLong(Quantizer::ofValue).toArray(),
                0);
    }

    private static int match(RecordType<?> type, List<WireType> shapes, String verb) {
        int index = indexByName(type, shapes);
        if (index < 0) {
            throw new ProtocolException("the server does not " + verb + " \"" + type.name() + "\"");
        }
        List<TypeSchema.FieldSchema> own = TypeSchema.of(type).fields();
        if (!own.equals(shapes.get(index).fields())) {
            throw new ProtocolException("\"" + type.name() + "\" has the fields "
                    + shapes.get(index).fields() + " on the server, and " + own + " here");
        }
        return index;
    }

    private static int indexByName(RecordType<?> type, List<WireType> shapes) {
        return shapes.stream().map(WireType::name).toList().indexOf(type.name());
    }
}
