package dev.tactus.ecs.internal.command;

import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Codec;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.agrona.concurrent.ManyToOneConcurrentArrayQueue;
import org.jspecify.annotations.Nullable;

/** Inputs from any thread. The sender checks and encodes each one, so the tick only copies bits. */
public final class InputQueue {
    private final Map<Class<?>, BoundType> accepted = new HashMap<>();
    private final Set<Symbol> symbols;

    /** Null in a world without inputs, which then never loads Agrona's Unsafe. */
    private final @Nullable ManyToOneConcurrentArrayQueue<Input> queue;

    private static final class Input {
        final EventQueue destination;
        final long[] bits;

        Input(EventQueue destination, long[] bits) {
            this.destination = destination;
            this.bits = bits;
        }
    }

    public InputQueue(Store store, Set<EventType<?>> types, int capacity) {
        symbols = Set.copyOf(store.symbols.all());
        queue = types.isEmpty() ? null : new ManyToOneConcurrentArrayQueue<>(capacity);
        for (EventType<?> type : types) {
            BoundType bound = store.registry.bind(type);
            bound.queue().reserveMore(Objects.requireNonNull(queue).capacity());
            accepted.put(type.recordClass(), bound);
        }
    }

    /** Any thread. Returns false, and changes nothing, when the queue is full. */
    public boolean offer(Record input) {
        BoundType type = accepted.get(input.getClass());
        if (type == null || queue == null) {
            String name = input.getClass().getSimpleName();
            throw new IllegalArgumentException(
                    name + " is not an input of this world; add builder.input(" + name + ".TYPE).");
        }
        List<Object> values = type.type.valuesOf(input);
        long[] bits = new long[values.size()];
        for (int i = 0; i < bits.length; i++) bits[i] = Codec.bits(known(values.get(i)));
        return queue.offer(new Input(type.queue(), bits));
    }

    /** Turns the waiting inputs into events. It stops at one queueful, so that busy senders cannot hold a tick up. */
    public void deliver() {
        if (queue == null) return;
        for (int left = queue.capacity(); left > 0; left--) {
            Input input = queue.poll();
            if (input == null) return;
            int row = input.destination.add(EventQueue.INPUTS);
            input.destination.columns.setRow(row, input.bits);
        }
    }

    private Object known(Object value) {
        if (!(value instanceof Symbol symbol) || symbols.contains(symbol)) return value;
        throw new IllegalArgumentException("An input names \"" + value
                + "\", which this world was not built with; declare it with builder.symbols(...).");
    }
}
