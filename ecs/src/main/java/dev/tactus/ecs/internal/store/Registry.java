package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.RecordType;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The record types of one world, fixed when it is built. */
public final class Registry {
    private final BoundType[] types;
    private final BoundType[] events;
    private final BoundType[] buckets;
    private final Map<Class<?>, BoundType> byClass = new HashMap<>();

    Registry(Collection<RecordType<?>> declared, Codec codec, Growth growth) {
        List<RecordType<?>> sorted = declared.stream()
                .distinct()
                .sorted(Comparator.comparing(RecordType::name))
                .toList();
        types = new BoundType[sorted.size()];
        buckets = new BoundType[Integer.highestOneBit(sorted.size() + 1) * 8];
        for (int id = 0; id < types.length; id++) {
            types[id] = new BoundType(id, sorted.get(id), codec, growth);
            enter(types[id]);
        }
        events = Stream.of(types)
                .filter(bound -> bound.type instanceof EventType<?>)
                .toArray(BoundType[]::new);
    }

    private void enter(BoundType bound) {
        RecordType<?> type = bound.type;
        int bucket = bucket(type.key());
        BoundType namesake = buckets[bucket];
        if (namesake != null) {
            throw new IllegalArgumentException(namesake.type.recordClass().getName() + " and "
                    + type.recordClass().getName() + " are both named \"" + type.name()
                    + "\"; declare each type once, under a name of its own");
        }
        buckets[bucket] = bound;
        BoundType twin = byClass.put(type.recordClass(), bound);
        if (twin != null) {
            throw new IllegalArgumentException(type + " is declared as both \"" + twin.type.name() + "\" and \""
                    + type.name() + "\"; give each type a record of its own");
        }
    }

    /** Makes {@code implied} come with {@code owner}, and so with all that implies {@code owner}. */
    public void imply(ComponentType<?> owner, ComponentType<?> implied) {
        int ownerId = bind(owner).id;
        BitSet more = bind(implied).implied;
        for (BoundType bound : types) {
            if (bound.implied.get(ownerId)) bound.implied.or(more);
        }
    }

    public List<RecordType<?>> types() {
        return Stream.of(types).<RecordType<?>>map(bound -> bound.type).toList();
    }

    public int size() {
        return types.length;
    }

    public BoundType get(int id) {
        return types[id];
    }

    /** The event types in name order. Callers do not change the array. */
    public BoundType[] events() {
        return events;
    }

    public @Nullable BoundType find(long key) {
        return buckets[bucket(key)];
    }

    public BoundType bind(RecordType<?> type) {
        BoundType first = buckets[(int) type.key() & (buckets.length - 1)];
        if (first != null && first.type == type) return first;
        BoundType later = find(type.key());
        if (later == null || later.type != type) throw unknown(type.recordClass());
        return later;
    }

    public @Nullable BoundType find(Class<?> recordClass) {
        return byClass.get(recordClass);
    }

    public BoundType bind(Record value) {
        BoundType bound = find(value.getClass());
        if (bound == null) throw unknown(value.getClass());
        return bound;
    }

    /** Like {@link #bind(Record)}, for a record that must be a component or a list item. */
    public BoundType bindComponent(Record value) {
        BoundType bound = bind(value);
        if (bound.type instanceof ComponentType<?>) return bound;
        throw new IllegalArgumentException(bound.type + " is not a component, so an entity cannot have it");
    }

    /** Where the key is, or else the empty bucket where it belongs. */
    private int bucket(long key) {
        int mask = buckets.length - 1;
        int bucket = (int) key & mask;
        while (buckets[bucket] != null && buckets[bucket].type.key() != key) bucket = (bucket + 1) & mask;
        return bucket;
    }

    private static IllegalArgumentException unknown(Class<?> recordClass) {
        String name = recordClass.getSimpleName();
        return new IllegalArgumentException("This world does not know " + name + "; declare it in a system's access,"
                + " or add builder.register(" + name + ".TYPE).");
    }
}
