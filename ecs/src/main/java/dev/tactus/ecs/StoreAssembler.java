package dev.tactus.ecs;

import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.plan.SystemDeclaration;
import dev.tactus.ecs.internal.plan.SystemOrder;
import dev.tactus.ecs.internal.plan.CapacityPlan;
import dev.tactus.ecs.internal.store.TypeRegistry;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.resource.Resource;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Turns a recipe into a store with its reserves and resources. */
final class StoreAssembler implements Setup {
    final WorldSpec recipe;
    final SystemOrder ordering;
    final Store store;
    final CapacityPlan reserves;

    private final Set<Resource<?>> started = new HashSet<>();
    private final Set<Object> unusedSettings;

    StoreAssembler(WorldSpec recipe) {
        if (!recipe.inexactMath) {
            refuseInexactMath();
        }
        this.recipe = recipe;
        ordering = new SystemOrder(recipe.systems);
        for (SystemDeclaration system : recipe.systems) {
            recipe.types.addAll(system.types());
            for (Prefab prefab : system.spawnedPrefabs()) {
                recipe.capacities.putIfAbsent(prefab, 0);
            }
        }
        for (Prefab prefab : recipe.capacities.keySet()) {
            recipe.types.addAll(prefab.types());
        }
        store = new Store(recipe.types, recipe.implications, recipe.capacities.keySet());
        store.seed = recipe.seed;
        recipe.symbols.forEach(store.symbols::learn);
        reserves = new CapacityPlan(store, ordering.systems(), recipe.capacities);
        unusedSettings = new LinkedHashSet<>(recipe.settings.keySet());
        recipe.resources.keySet().forEach(this::resource);
        if (!unusedSettings.isEmpty()) {
            throw new IllegalArgumentException("Nothing in this world reads the settings "
                    + TypeRegistry.nameOf(unusedSettings.iterator().next()) + "; install their plugin, or leave them out.");
        }
    }

    @Override
    public <T> T resource(Resource<T> key) {
        Function<Setup, ?> factory = recipe.resources.get(key);
        if (factory != null && !store.resources.has(key)) {
            if (!started.add(key)) {
                throw new IllegalArgumentException("The " + key + " needs itself to be made; break the cycle.");
            }
            store.resources.put(key, factory.apply(this));
        }
        return store.resources.get(key);
    }

    @Override
    public <T extends Record> T settings(Settings<T> type) {
        Record given = recipe.settings.get(type.identity());
        unusedSettings.remove(type.identity());
        return given == null ? type.defaults() : type.create(type.valuesOf(given));
    }

    @Override
    public int reserved(Query query) {
        return reserves.entities(query);
    }

    @Override
    public List<Prefab> prefabs(Query query) {
        return reserves.prefabs(query);
    }

    @Override
    public void learn(Symbol symbol) {
        store.symbols.learn(symbol);
    }

    /** JOML takes an empty value as true. */
    private static void refuseInexactMath() {
        for (String option : List.of("joml.fastmath", "joml.useMathFma")) {
            String value = System.getProperty(option);
            if (value != null && (value.isBlank() || Boolean.parseBoolean(value))) {
                throw new IllegalArgumentException("The system property " + option + " changes JOML's results, so runs"
                        + " would not be reproducible; remove it, or call builder.allowInexactMath().");
            }
        }
    }
}
