package dev.tactus.ecs.internal.plan;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.internal.change.Watch;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Resources;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.view.Permission;
import dev.tactus.ecs.internal.view.Permissions;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.TickSystem;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One system and all that it has declared. */
public final class SystemDeclaration implements Access {
    public final String name;
    public final Phase phase;
    public final TickSystem system;

    final Map<Permission, Set<RecordType<?>>> rights = new EnumMap<>(Permission.class);
    final Set<Resource<?>> readResources = new LinkedHashSet<>();
    final Set<Resource<?>> writtenResources = new LinkedHashSet<>();
    final Set<Scratch<?>> scratches = new LinkedHashSet<>();
    final Set<Query> queries = new LinkedHashSet<>();
    final Set<Prefab> spawned = new LinkedHashSet<>();
    final Set<String> before = new LinkedHashSet<>();
    final Set<String> after = new LinkedHashSet<>();
    boolean isFirst;
    final Set<ComponentType<?>> required = new LinkedHashSet<>();
    final Set<ComponentType<?>> excluded = new LinkedHashSet<>();
    final Set<ComponentType<?>> optionals = new LinkedHashSet<>();
    final Set<Component<?>> watched = new LinkedHashSet<>();
    final Set<Component<?>> onlyChanged = new LinkedHashSet<>();
    final Set<Component<?>> onlyAdded = new LinkedHashSet<>();
    boolean despawns;
    public @Nullable Query needed;
    boolean filters;
    OptionalInt changesPerTick = OptionalInt.empty();
    int changesPerEntity = 1;
    private int grain = 1024;

    private SystemDeclaration(String name, Phase phase, TickSystem system) {
        this.name = name;
        this.phase = phase;
        this.system = system;
        for (Permission right : Permission.values()) {
            rights.put(right, new LinkedHashSet<>());
        }
    }

    /** Asks the system what it uses, and refuses what its kind or phase does not allow. */
    public static SystemDeclaration of(String name, Phase phase, TickSystem system) {
        SystemDeclaration declaration = new SystemDeclaration(name, phase, system);
        system.declare(declaration);
        AccessRules.check(declaration);
        return declaration;
    }

    @Override
    public Access reads(ComponentType<?>... types) {
        Collections.addAll(required, types);
        return grant(Permission.READ, types);
    }

    @Override
    public Access reads(EventType<?> type) {
        return grant(Permission.READ, type);
    }

    @Override
    public Access reads(Resource<?> resource) {
        readResources.add(resource);
        return this;
    }

    @Override
    public Access writes(ComponentType<?>... types) {
        reads(types);
        return grant(Permission.WRITE, types);
    }

    @Override
    public Access writes(Resource<?> resource) {
        writtenResources.add(resource);
        return reads(resource);
    }

    @Override
    public Access with(ComponentType<?>... types) {
        return filter(required, types);
    }

    @Override
    public Access without(ComponentType<?>... types) {
        return filter(excluded, types);
    }

    @Override
    public Access optional(ComponentType<?>... types) {
        grant(Permission.READ, types);
        return filter(optionals, types);
    }

    @Override
    public Access looksUp(ComponentType<?>... types) {
        return grant(Permission.LOOK_UP, types);
    }

    @Override
    public Access queries(Query query) {
        queries.add(query);
        granted(Permission.LOOK_UP).addAll(query.required());
        granted(Permission.LOOK_UP).addAll(query.optionals());
        return this;
    }

    @Override
    public Access watches(Component<?>... types) {
        Collections.addAll(watched, types);
        return grant(Permission.READ, types);
    }

    @Override
    public Access changed(Component<?>... types) {
        Collections.addAll(onlyChanged, types);
        return with(types).watches(types);
    }

    @Override
    public Access added(Component<?>... types) {
        Collections.addAll(onlyAdded, types);
        return with(types).watches(types);
    }

    @Override
    public Access uses(Scratch<?> scratch) {
        scratches.add(scratch);
        return this;
    }

    @Override
    public Access emits(EventType<?> type) {
        return grant(Permission.EMIT, type);
    }

    @Override
    public Access schedules(EventType<?> type) {
        return grant(Permission.SCHEDULE, type);
    }

    @Override
    public Access spawns(Prefab prefab) {
        spawned.add(prefab);
        return this;
    }

    @Override
    public Access needs(Query query) {
        needed = query;
        return queries(query);
    }

    @Override
    public Access despawns() {
        despawns = true;
        return this;
    }

    @Override
    public Access adds(ComponentType<?>... types) {
        return grant(Permission.ADD, types);
    }

    @Override
    public Access removes(ComponentType<?>... types) {
        return grant(Permission.REMOVE, types);
    }

    @Override
    public Access switches(ComponentType<?>... types) {
        return grant(Permission.SWITCH, types);
    }

    @Override
    public Access edits(ComponentType<?>... types) {
        return grant(Permission.EDIT, types);
    }

    @Override
    public Access changesPerTick(int count) {
        if (count < 0) {
            throw refusal("reserves " + count + " changes a tick; give 0 or more");
        }
        changesPerTick = OptionalInt.of(count);
        return this;
    }

    @Override
    public Access changesPerEntity(int count) {
        if (count < 1) {
            throw refusal("reserves " + count + " changes an entity; give 1 or more");
        }
        changesPerEntity = count;
        return this;
    }

    @Override
    public Access grain(int rows) {
        if (rows < 1) {
            throw refusal("has a grain of " + rows + " rows; give 1 or more");
        }
        grain = rows;
        return this;
    }

    @Override
    public Access before(String other) {
        before.add(other);
        return this;
    }

    @Override
    public Access first() {
        isFirst = true;
        return this;
    }

    @Override
    public Access after(String other) {
        after.add(other);
        return this;
    }

    public int grainRows() {
        return grain;
    }

    public Set<RecordType<?>> granted(Permission right) {
        return Objects.requireNonNull(rights.get(right));
    }

    public Set<Query> declaredQueries() {
        return queries;
    }

    public Set<Component<?>> watchedTypes() {
        return watched;
    }

    /** The marks of its watches by which a row system's rows are chosen. */
    public int[] rowMarks(List<Watch> watches) {
        return IntStream.concat(
                        watches.stream()
                                .filter(watch -> onlyChanged.contains(watch.component))
                                .mapToInt(watch -> watch.changedMark),
                        watches.stream()
                                .filter(watch -> onlyAdded.contains(watch.component))
                                .mapToInt(watch -> watch.addedMark))
                .toArray();
    }

    public Set<Scratch<?>> usedScratch() {
        return scratches;
    }

    public Set<Prefab> spawnedPrefabs() {
        return spawned;
    }

    public Set<Resource<?>> resources() {
        return readResources;
    }

    public boolean writesResource(Resource<?> resource) {
        return writtenResources.contains(resource);
    }

    /** The rows of a row system. */
    public Query rowQuery() {
        List<ComponentType<?>> needed =
                required.stream().filter(type -> !optionals.contains(type)).toList();
        return new Query(needed, List.copyOf(excluded), List.copyOf(optionals));
    }

    /** Every record type that the declaration names. */
    public Set<RecordType<?>> types() {
        Set<RecordType<?>> all = new LinkedHashSet<>(required);
        all.addAll(excluded);
        rights.values().forEach(all::addAll);
        for (Query query : queries) {
            all.addAll(query.excluded());
        }
        return all;
    }

    public Permissions bind(Store store) {
        boolean serial = system instanceof SerialSystem;
        Permissions permissions = new Permissions(name, store.registry.size(), serial);
        rights.forEach((right, types) -> types.forEach(type -> permissions.grant(store.registry.bind(type), right)));
        if (!(system instanceof RowSystem)) { // It has no rows of its own, so reading is looking up.
            for (RecordType<?> type : granted(Permission.READ)) {
                permissions.grant(store.registry.bind(type), Permission.LOOK_UP);
            }
        }
        for (Prefab prefab : spawned) {
            int id = store.prefabs.idOf(prefab);
            permissions.grantSpawn(id);
            for (BoundType type : store.prefabs.boundPrefab(id).table.types) {
                permissions.grant(type, Permission.EDIT);
            }
        }
        if (despawns) {
            permissions.grantDespawn();
        }
        for (Resource<?> resource : readResources) {
            if (!store.resources.has(resource)) {
                throw refusal("needs a resource. " + Resources.missing(resource).getMessage());
            }
            permissions.grant(resource, writtenResources.contains(resource));
        }
        return permissions;
    }

    IllegalArgumentException refusal(String problem) {
        return new IllegalArgumentException("System \"" + name + "\" " + problem + (problem.endsWith(".") ? "" : "."));
    }

    private Access grant(Permission right, RecordType<?>... types) {
        Collections.addAll(granted(right), types);
        return this;
    }

    private Access filter(Set<ComponentType<?>> filter, ComponentType<?>[] types) {
        filters = true;
        Collections.addAll(filter, types);
        return this;
    }
}
