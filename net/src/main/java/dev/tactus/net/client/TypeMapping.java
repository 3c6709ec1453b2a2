package dev.tactus.net.client;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.data.TypeSchema;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.internal.wire.WireType;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Matches a client's own types with the server's schema, by name. */
final class TypeMapping {
    final WireSchema schema;
    final int ticksPerSecond;

    /** By the schema's order, and null for one that the client does not have. */
    final @Nullable ComponentType<?>[] components;

    final @Nullable EventType<?>[] inputs;
    final @Nullable EventType<?>[] events;

    /** The cells that each of those inputs starts with. */
    final long[][] defaults;

    TypeMapping(WireSchema schema, int ticksPerSecond, List<? extends RecordType<?>> own) {
        this.schema = schema;
        this.ticksPerSecond = ticksPerSecond;
        components = new ComponentType<?>[schema.components.size()];
        inputs = new EventType<?>[schema.inputs.size()];
        events = new EventType<?>[schema.events.size()];
        defaults = new long[inputs.length][];
        for (RecordType<?> type : own) {
            if (type instanceof EventType<?> event) {
                addEvent(event);
            } else if (type instanceof ComponentType<?> component && !type.equals(Position.TYPE)) {
                int index = match(component, schema.components, false);
                if (index < 0) throw new ProtocolException("the server does not replicate \"" + type.name() + "\"");
                components[index] = component;
            }
        }
    }

    int indexOf(RecordType<?> type) {
        return indexIn(components, type);
    }

    int inputOf(EventType<?> type) {
        return indexIn(inputs, type);
    }

    EventType<?> typeOf(Record input) {
        for (EventType<?> type : inputs) {
            if (type != null && type.identity().equals(RecordType.identityOf(input))) return type;
        }
        throw new IllegalArgumentException("This client was not made with the input "
                + input.getClass().getSimpleName() + "; add it to its types.");
    }

    long[] cellsOf(Record input) {
        List<Object> values = typeOf(input).valuesOf(input);
        for (Object value : values) {
            if (value instanceof Symbol symbol && !schema.names.knows(symbol.id())) {
                throw new IllegalArgumentException("The server knows no name \"" + symbol
                        + "\", or has not shown it to this client; declare it there with builder.symbols(...).");
            }
        }
        return values.stream().mapToLong(Quantizer::ofValue).toArray();
    }

    /** Returns -1 if the server has none of its name, and refuses one that differs. */
    static int match(RecordType<?> type, List<WireType> shapes, boolean predicted) {
        int index = IntStream.range(0, shapes.size())
                .filter(i -> shapes.get(i).name().equals(type.name())
                        && shapes.get(i).predicted() == predicted)
                .findFirst()
                .orElse(-1);
        TypeSchema own = TypeSchema.of(type);
        if (index < 0 || own.equals(shapes.get(index).type())) return index;
        throw new ProtocolException("\"" + type.name() + "\" has the fields "
                + shapes.get(index).fields() + " on the server, and " + own.fields() + " here"
                + (own.role() == shapes.get(index).type().role() ? "" : ", and only one of them is a list"));
    }

    private void addEvent(EventType<?> type) {
        int input = match(type, schema.inputs, false);
        int event = match(type, schema.events, false);
        if (input < 0 && event < 0) {
            throw new ProtocolException(
                    "the server does not take the input \"" + type.name() + "\", and sends no such event");
        }
        if (event >= 0) events[event] = type;
        if (input < 0) return;
        inputs[input] = type;
        defaults[input] = type.fields().stream()
                .map(Field::defaultValue)
                .mapToLong(Quantizer::ofValue)
                .toArray();
    }

    private static int indexIn(@Nullable RecordType<?>[] types, RecordType<?> type) {
        for (int i = 0; i < types.length; i++) {
            if (type.equals(types[i])) return i;
        }
        throw new IllegalArgumentException("This client was not made with " + type + "; add it to its types.");
    }
}
