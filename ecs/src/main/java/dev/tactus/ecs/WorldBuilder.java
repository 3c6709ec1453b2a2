package dev.tactus.ecs;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Extension;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.plan.SystemDeclaration;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.view.Permission;
import dev.tactus.ecs.migration.Changes;
import dev.tactus.ecs.migration.SavedWorld;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.TickSystem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Collects the parts of one world. Only the order of systems and of metrics matters. */
public final class WorldBuilder {
    /** The most ticks a second. */
    public static final int MAX_RATE = 10_000;

    /** The most threads of one world. */
    public static final int MAX_THREADS = 256;

    private final Map<Resource<?>, Object> given = new HashMap<>();
    private final WorldSpec spec = new WorldSpec();
    private final Set<String> plugins = new HashSet<>();
    private boolean built;

    WorldBuilder() {}

    /** The seed of all random numbers. The default is 0. */
    public WorldBuilder seed(long seed) {
        spec.seed = seed;
        return this;
    }

    /** The fixed rate. The default is 30. */
    public WorldBuilder ticksPerSecond(int rate) {
        spec.ticksPerSecond = within("ticks a second", rate, 1, MAX_RATE);
        return this;
    }

    /** The threads that run systems, counting the caller's. The default is 1, which starts none. */
    public WorldBuilder threads(int threads) {
        spec.threads = within("threads", threads, 1, MAX_THREADS);
        return this;
    }

    /** The most ticks of one {@link World#advance}. The default is 5. */
    public WorldBuilder maxCatchUp(int ticks) {
        spec.maxCatchUp = within("ticks to catch up", ticks, 1, Integer.MAX_VALUE);
        return this;
    }

    /** For tests: catches writes through read handles, and splits even small tables. Results stay the same. */
    public WorldBuilder checked(boolean checked) {
        spec.checked = checked;
        return this;
    }

    /** Builds even under JOML's {@code joml.fastmath} or {@code joml.useMathFma}, and so gives up determinism. */
    public WorldBuilder allowInexactMath() {
        spec.inexactMath = true;
        return this;
    }

    /** Installs a plugin after those that it requires, unless one of its name is installed. */
    public WorldBuilder plugin(Plugin plugin) {
        if (!plugins.add(plugin.name())) {
            return this;
        }
        plugin.requires().forEach(this::plugin);
        for (RecordType<?> type : plugin.types()) {
            if (type instanceof EventType<?> event) {
                input(event);
            } else {
                register(type);
            }
        }
        spec.plugins.add(plugin);
        plugin.install(this);
        return this;
    }

    /** Adds a system. Within its phase it runs in the order of these calls, unless it declares otherwise. */
    public WorldBuilder system(String name, Phase phase, TickSystem system) {
        spec.systems.add(SystemDeclaration.of(name, phase, system));
        return this;
    }

    /** Adds a row system that is small enough for two lambdas. */
    public WorldBuilder system(String name, Phase phase, Consumer<Access> access, BiConsumer<Rows, Tick> update) {
        return system(name, phase, RowSystem.of(access, update));
    }

    /** Adds a serial system that is small enough for two lambdas. */
    public WorldBuilder system(String name, Phase phase, Consumer<Access> access, Consumer<Tick> update) {
        return system(name, phase, SerialSystem.of(access, update));
    }

    /** Makes types known that no system declares. */
    public WorldBuilder register(RecordType<?>... types) {
        Collections.addAll(spec.types, types);
        return this;
    }

    /** Replaces a list's reserve in this world, for a list whose longest depends on what is installed. */
    public WorldBuilder reserve(ListComponent<?> list, int items) {
        spec.listReserves.put(list, within("The reserve of " + list, items, 1, ListComponent.MAX_RESERVE));
        return register(list);
    }

    /** An entity that gets {@code owner} also gets the others, with their defaults, where it lacks them. */
    public WorldBuilder implies(ComponentType<?> owner, ComponentType<?>... others) {
        for (ComponentType<?> other : others) {
            spec.implications.add(new Store.Implication(owner, other));
        }
        return register(owner).register(others);
    }

    /** Adds a prefab, and reserves room for this many more of it alive at once, with their children. Beyond that, storage grows. */
    public WorldBuilder prefab(Prefab prefab, int capacity) {
        int total = spec.capacities.getOrDefault(prefab, 0) + within("a capacity", capacity, 0, Entities.MAX_COUNT);
        spec.capacities.put(prefab, within("a capacity", total, 0, Entities.MAX_COUNT));
        for (Prefab.Child child : prefab.children()) prefab(child.prefab(), capacity);
        return this;
    }

    /** How many entities have been reserved so far by prefabs that name a component. Ask in {@link #beforeBuild}, to reserve what those will spawn. */
    public long reserved(ComponentType<?> type) {
        return spec.capacities.entrySet().stream()
                .filter(each -> each.getKey().types().contains(type)
                        || each.getKey().values().stream().anyMatch(type::isInstance))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    /** The prefabs that have been added so far. Ask in {@link #beforeBuild}. */
    public List<Prefab> prefabs() {
        return List.copyOf(spec.capacities.keySet());
    }

    /** Whether a system that has been added so far reads a type. Ask in {@link #beforeBuild}. */
    public boolean isRead(RecordType<?> type) {
        return spec.systems.stream()
                .anyMatch(system -> system.granted(Permission.READ).contains(type));
    }

    /** Notes that a prefab is there for others to extend. Unless it has room of its own, it is then not among the {@link #standalonePrefabs}. */
    public WorldBuilder base(Symbol prefab) {
        spec.bases.add(prefab);
        return this;
    }

    /** Those of the {@link #prefabs} that are neither a mere base nor another's child. */
    public List<Prefab> standalonePrefabs() {
        Set<Prefab> children =
                prefabs().stream().flatMap(each -> each.family().skip(1)).collect(Collectors.toSet());
        return prefabs().stream()
                .filter(each -> !children.contains(each)
                        && (!spec.bases.contains(each.name()) || spec.capacities.getOrDefault(each, 0) > 0))
                .toList();
    }

    /** Lets {@link World#offer} take this event. */
    public WorldBuilder input(EventType<?> type) {
        spec.inputs.add(type);
        return register(type);
    }

    /** Scripts an input for the start of a tick, ahead of those that are offered. It comes again after a rollback. */
    public WorldBuilder inputAt(long tick, Record input) {
        if (tick < 0) {
            throw new IllegalArgumentException("ticks count from 0, so there is no tick " + tick);
        }
        spec.timedInputs.add(new InputQueue.Timed(tick, input));
        return this;
    }

    /** How many inputs can wait for a tick, rounded up to a power of two. The default is 1024. */
    public WorldBuilder inputCapacity(int inputs) {
        spec.inputCapacity = within("an input capacity", inputs, 2, 1 << 24);
        return this;
    }

    /** Makes symbols known that inputs name, or that systems write by id. Those in prefabs and defaults are known. */
    public WorldBuilder symbols(Symbol... symbols) {
        Collections.addAll(spec.symbols, symbols);
        return this;
    }

    /** Gives the record of a {@link Settings} type. A later one replaces an earlier. */
    public WorldBuilder settings(Record settings) {
        spec.settings.put(RecordType.identityOf(settings), settings);
        return this;
    }

    /** Gives the world this value. One that is not immutable must serve this world alone. */
    public <T> WorldBuilder resource(Resource<T> key, T value) {
        resourceFrom(key, setup -> value);
        given.put(key, value);
        return this;
    }

    /** Adds a resource that is made when the world is built, from settings, reserves or other resources. */
    public <T> WorldBuilder resourceFrom(Resource<T> key, Function<Setup, T> factory) {
        if (spec.resources.keySet().stream().anyMatch(known -> known.name().equals(key.name()))) {
            throw new IllegalArgumentException("The " + key + " is added twice; give each resource a name of its own.");
        }
        spec.resources.put(key, factory);
        return this;
    }

    /** A resource that was added as it is, and not as a factory. */
    public <T> Optional<T> given(Resource<T> key) {
        return Optional.ofNullable(given.get(key)).map(key.type()::cast);
    }

    public boolean has(Resource<?> key) {
        return spec.resources.containsKey(key);
    }

    /** Hands something to the plugin that owns the key. */
    public <T> WorldBuilder extend(Extension<T> key, T value) {
        spec.extensions.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
        return this;
    }

    /** What has been handed over under a key, in order. Ask in {@link #beforeBuild}, when all is there. */
    public <T> List<T> extensions(Extension<T> key) {
        return spec.extensions.getOrDefault(key, List.of()).stream()
                .map(key.type()::cast)
                .toList();
    }

    /** Puts off a plugin's calls that depend on what others add until {@link #build()}. */
    public WorldBuilder beforeBuild(Runnable step) {
        spec.lastSteps.add(step);
        return this;
    }

    /** Adds a number to {@link World#metrics()}. The function only reads the world. */
    public WorldBuilder metric(String name, ToDoubleFunction<World> value) {
        return metric(Metric.named(name), value);
    }

    /** Like {@link #metric(String, ToDoubleFunction)}, with what the number means. */
    public WorldBuilder metric(Metric metric, ToDoubleFunction<World> value) {
        return add(new Metrics.Entry(metric, value, false));
    }

    /** A metric that reads an observer resource. No condition of a scenario can use it. */
    public WorldBuilder observedMetric(Metric metric, ToDoubleFunction<World> value) {
        return add(new Metrics.Entry(metric, value, true));
    }

    /**
     * Adds a step that ends each tick, when all of its commands and events have taken effect. It uses the world as a host
     * does. Unlike a listener it is part of the simulation, so a replay runs it too.
     *
     * @param step makes the step, once, for the world that is being built. It must not use that world yet
     */
    public WorldBuilder afterEachTick(Function<World, Runnable> step) {
        spec.epilogues.add(step);
        return this;
    }

    /**
     * Shows each entity's one row just before it is despawned, in a tick or by the host. The step only reads the row, and keeps
     * what it needs in a {@code State} resource of its own.
     */
    public WorldBuilder beforeDespawn(Consumer<Rows> step) {
        spec.despawnSteps.add(step);
        return this;
    }

    /**
     * Adds a step that brings a snapshot from one version of a plugin's data to the next. A plugin's version is 1 until it
     * has a step, and then the one after its last.
     *
     * @param name whose data it is, usually the plugin's name
     */
    public WorldBuilder migration(String name, int fromVersion, Consumer<SavedWorld> step) {
        spec.migrations.add(name, within("a version", fromVersion, 1, Integer.MAX_VALUE - 1), step);
        return this;
    }

    /** Adds a step that rebuilds working state after a restore that could not take everything over. It uses the world as a host does. */
    public WorldBuilder afterMigration(BiConsumer<World, Changes> step) {
        spec.rebuilds.add(step);
        return this;
    }

    /**
     * Builds the world, and starts its threads if it has any.
     *
     * @throws IllegalArgumentException if the parts do not fit together, with the culprit and the fix
     */
    public World build() {
        if (built) {
            throw new IllegalStateException("This builder has made its world; two must not share their state.");
        }
        built = true;
        for (int i = 0; i < spec.lastSteps.size(); i++) {
            spec.lastSteps.get(i).run();
        }
        return new LiveWorld(new StoreAssembler(spec));
    }

    private WorldBuilder add(Metrics.Entry entry) {
        String name = entry.metric().name();
        if (spec.metrics.putIfAbsent(name, entry) == null) return this;
        throw new IllegalArgumentException("Two metrics are named \"" + name + "\"; rename one of them.");
    }

    private static int within(String what, int value, int min, int max) {
        if (value >= min && value <= max) {
            return value;
        }
        throw new IllegalArgumentException(what + " must be " + min + " to " + max + ", not " + value);
    }
}
