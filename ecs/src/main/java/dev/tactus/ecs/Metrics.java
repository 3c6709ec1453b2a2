package dev.tactus.ecs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** A world's metrics, in the order in which they were declared. */
final class Metrics {
    private final Map<String, Entry> byName;

    /** An observed metric reads an observer resource. */
    record Entry(Metric metric, ToDoubleFunction<World> value, boolean observed) {}

    Metrics(WorldSpec spec) {
        byName = new LinkedHashMap<>(spec.metrics);
    }

    List<Metric> declared() {
        return byName.values().stream().map(Entry::metric).toList();
    }

    Map<String, Double> all(World world) {
        Map<String, Double> values = new LinkedHashMap<>();
        byName.forEach((name, entry) -> values.put(name, entry.value.applyAsDouble(world)));
        return values;
    }

    Entry named(String name) {
        Entry entry = byName.get(name);
        if (entry != null) return entry;
        throw new IllegalArgumentException(
                "This world has no metric \"" + name + "\"; its metrics are " + byName.keySet() + ".");
    }
}
