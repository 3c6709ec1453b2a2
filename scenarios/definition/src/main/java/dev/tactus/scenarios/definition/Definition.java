package dev.tactus.scenarios.definition;

import dev.tactus.components.map.LevelMap;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.Metric;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.systems.hierarchy.Hierarchy;
import dev.tactus.systems.motion.Releases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** All that a scenario says, validated and immutable. Any number of worlds can be made from it, on any threads. */
public record Definition(
        String description,
        Map<String, String> params,
        long seed,
        int ticksPerSecond,
        long ticks,
        Optional<LevelMap> map,
        List<String> warnings,
        List<Plugin> plugins,
        List<Record> settings,
        List<Consumer<WorldBuilder>> assets,
        Map<String, Prefab> prefabs,
        List<TimedInput> inputs,
        Experiment experiment,
        List<Spawn> spawns,
        Measures measures,
        List<Metric> metrics) {
    /** An input for the start of a tick. */
    public record TimedInput(long tick, Record input) {}

    /** A builder with all but the entities, and room for those. */
    public WorldBuilder builder() {
        WorldBuilder builder =
                World.builder().seed(seed).ticksPerSecond(ticksPerSecond).register(Position.TYPE);
        map.ifPresent(level -> builder.resource(LevelMap.RESOURCE, level));
        plugins.forEach(builder::plugin);
        settings.forEach(builder::settings);
        assets.forEach(asset -> asset.accept(builder));
        inputs.forEach(timed -> builder.inputAt(timed.tick(), timed.input()));
        prefabs.values().forEach(prefab -> builder.prefab(prefab, 0));
        spawns.forEach(spawn -> builder.prefab(spawn.prefab(), spawn.count()));
        if (spawns.stream().anyMatch(Spawn::goesOn)) Releases.install(builder);
        measures.install(builder);
        return builder;
    }

    /** Gives a new world of its {@link #builder} the entities. */
    public void spawnInto(World world) {
        List<long[]> entities = spawns.stream().map(spawn -> spawn.into(world)).toList();
        Spacing.spread(world, spawns, entities);
        Hierarchy.place(world);
        for (int i = 0; i < spawns.size(); i++) spawns.get(i).thin(world, entities.get(i));
        for (int i = 0; i < spawns.size(); i++) spawns.get(i).holdBack(world, entities.get(i));
    }

    /** The user's own metrics: the file's, and then those that come without a description, as its variables do. */
    public List<String> ownMetrics() {
        return Stream.concat(
                        measures.metrics().keySet().stream(),
                        metrics.stream().filter(metric -> metric.equals(Metric.named(metric.name()))))
                .map(Metric::name)
                .distinct()
                .toList();
    }

    public Definition withWarnings(List<String> more) {
        return new Definition(
                description,
                params,
                seed,
                ticksPerSecond,
                ticks,
                map,
                Stream.concat(warnings.stream(), more.stream()).toList(),
                plugins,
                settings,
                assets,
                prefabs,
                inputs,
                experiment,
                spawns,
                measures,
                metrics);
    }

    /** Adds the parts that can be bound only against a world of the others. */
    public Definition with(List<Spawn> bound, Measures compiled, List<Metric> ofPlugins) {
        return new Definition(
                description,
                params,
                seed,
                ticksPerSecond,
                ticks,
                map,
                warnings,
                plugins,
                settings,
                assets,
                prefabs,
                inputs,
                experiment,
                List.copyOf(bound),
                compiled,
                Stream.concat(ofPlugins.stream(), compiled.metrics().keySet().stream())
                        .toList());
    }
}
