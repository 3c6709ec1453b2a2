package dev.tactus.ecs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** A world's metrics, in the order in which they were declared. */
final class Metrics {
    private final Map<String, ToDoubleFunction<World>> byName;
    private final Set<String> observed;

    Metrics(Recipe recipe) {
        byName = new LinkedHashMap<>(recipe.metrics);
        observed = Set.copyOf(recipe.observed);
    }

    List<String> names() {
        return List.copyOf(byName.keySet());
    }

    boolean isObserved(String name) {
        return observed.contains(name);
    }

    Map<String, Double> all(World world) {
        Map<String, Double> values = new LinkedHashMap<>();
        byName.forEach((name, metric) -> values.put(name, metric.applyAsDouble(world)));
        return values;
    }

    double value(String name, World world) {
        ToDoubleFunction<World> metric = byName.get(name);
        if (metric != null) return metric.applyAsDouble(world);
        throw new IllegalArgumentException(
                "This world has no metric \"" + name + "\"; its metrics are " + names() + ".");
    }
}
