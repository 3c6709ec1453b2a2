package dev.tactus.ecs.internal.command;

import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.RecordCodec;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.store.TypeRegistry;
import dev.tactus.ecs.tick.Commands;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.agrona.BitUtil;

/** Inputs from any thread, and scripted ones. Each is checked and encoded beforehand, so the tick only copies bits. */
public final class InputQueue {
    private final Map<Object, BoundType> accepted = new HashMap<>();
    private final Set<Symbol> symbols;
    private final int capacity;
    private final StagedInputs staged = new StagedInputs();

    /** It is lock-free too, and unlike Agrona's queues needs no Unsafe, of which newer JVMs warn. */
    private final Queue<Input> offered = new ConcurrentLinkedQueue<>();

    private final AtomicInteger waiting = new AtomicInteger();

    /** The ticks that have scripted inputs, in ascending order, and the inputs of each. */
    private final long[] scriptTicks;

    private final Input[][] script;

    /** An input that is scripted for a tick. */
    public record Timed(long tick, Record input) {}

    private static final class Input {
        final EventQueue destination;
        final long[] bits;

        Input(EventQueue destination, long[] bits) {
            this.destination = destination;
            this.bits = bits;
        }

        void deliver() {
            int row = destination.add(EventQueue.INPUTS);
            destination.columns.setRow(row, bits);
        }
    }

    public InputQueue(Store store, Set<EventType<?>> types, int capacity, List<Timed> timed) {
        this.capacity = BitUtil.findNextPositivePowerOfTwo(capacity);
        for (EventType<?> type : types) {
            accepted.put(type.identity(), store.registry.bind(type));
        }
        SortedMap<Long, List<Input>> byTick = new TreeMap<>();
        for (Timed each : timed) {
            BoundType type = typeOf(RecordType.identityOf(each.input()));
            Input input = new Input(type.queue(), store.codec.encode(type.type, each.input()));
            byTick.computeIfAbsent(each.tick(), tick -> new ArrayList<>()).add(input);
        }
        scriptTicks = byTick.keySet().stream().mapToLong(Long::longValue).toArray();
        script = byTick.values().stream()
                .map(inputs -> inputs.toArray(Input[]::new))
                .toArray(Input[][]::new);
        long mostScripted =
                Stream.of(script).mapToInt(inputs -> inputs.length).max().orElse(0);
        for (BoundType type : accepted.values()) {
            type.queue().reserveMore(this.capacity + mostScripted);
        }
        symbols = Set.copyOf(store.symbols.all());
    }

    /** Any thread. Returns false, and changes nothing, when the queue is full. */
    public boolean offer(Record input) {
        BoundType type = typeOf(RecordType.identityOf(input));
        List<Object> values = type.type.valuesOf(input);
        long[] bits = new long[values.size()];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = RecordCodec.bits(known(values.get(i)));
        }
        return waiting.getAndUpdate(count -> Math.min(count + 1, capacity)) < capacity
                && offered.offer(new Input(type.queue(), bits));
    }

    /** The world's thread, between ticks. */
    public Commands.Values stage(EventType<?> type) {
        return staged.add(typeOf(type.identity()), capacity);
    }

    /** In the order of their names. */
    public List<EventType<?>> types() {
        return accepted.values().stream()
                .<EventType<?>>map(bound -> (EventType<?>) bound.type)
                .sorted(Comparator.comparing(EventType::name))
                .toList();
    }

    /** Turns a tick's inputs into events. It stops at one queueful, so that busy senders cannot hold a tick up. */
    public void deliver(long tick) {
        int scripted = Arrays.binarySearch(scriptTicks, tick);
        if (scripted >= 0) {
            for (Input input : script[scripted]) {
                input.deliver();
            }
        }
        staged.deliver();
        for (int left = waiting.get(); left > 0; left--) {
            Input input = offered.poll();
            if (input == null) return;
            waiting.decrementAndGet();
            input.deliver();
        }
    }

    private BoundType typeOf(Object input) {
        BoundType type = accepted.get(input);
        if (type != null) {
            return type;
        }
        String name = TypeRegistry.nameOf(input);
        throw new IllegalArgumentException(
                name + " is not an input of this world; add builder.input(" + name + ".TYPE).");
    }

    private Object known(Object value) {
        if (!(value instanceof Symbol symbol) || symbols.contains(symbol)) {
            return value;
        }
        throw new IllegalArgumentException("An input names \"" + value
                + "\", which this world was not built with; declare it with builder.symbols(...).");
    }

    /** A replay has its own inputs. */
    public void dropStaged() {
        staged.clear();
    }
}
