package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/** The resources of one world, in name order. */
public final class Resources {
    private final IdentityHashMap<Resource<?>, Object> values = new IdentityHashMap<>();
    private final List<Resource<?>> keys = new ArrayList<>();

    public void put(Resource<?> key, Object value) {
        values.put(key, key.type().cast(value));
        keys.add(key);
        keys.sort(Comparator.comparing(Resource::name));
    }

    public boolean has(Resource<?> key) {
        return values.containsKey(key);
    }

    public <T> T get(Resource<T> key) {
        Object value = values.get(key);
        if (value == null) throw missing(key);
        return key.type().cast(value);
    }

    public List<Resource<?>> ofKind(Resource.Kind kind) {
        return keys.stream().filter(key -> key.kind() == kind).toList();
    }

    public void resetCachesAndObservers() {
        for (int i = 0; i < keys.size(); i++) {
            Resource<?> key = keys.get(i);
            if (key.kind() == Resource.Kind.CACHE || key.kind() == Resource.Kind.OBSERVER) {
                ((Resettable) get(key)).reset();
            }
        }
    }

    public static IllegalArgumentException missing(Resource<?> key) {
        return new IllegalArgumentException("This world has no " + key + "; add a "
                + key.type().getSimpleName() + " with builder.resource(...), or the plugin that provides it.");
    }
}
