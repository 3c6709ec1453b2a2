package dev.tactus.ecs.internal.plan;

import dev.tactus.ecs.annotation.Cleanup;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.internal.store.BoundPrefab;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.store.Table;
import dev.tactus.ecs.internal.view.Permission;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.RowSystem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sizes every store from the prefabs' capacities and the systems' declared changes, so that ticks need not. */
public final class CapacityPlan {
    /** Each optional component doubles a prefab's tables. Those beyond this many are made when first needed. */
    private static final int MAX_TABLES_PER_PREFAB = 64;

    /** Lists that outgrow their reserve move to a block twice the size, and leave the old one for others. */
    private static final int ROOM_FOR_APPENDS = 4;

    private static final int MIN_CHANGES = 64;

    private final Store store;
    private final List<SystemDeclaration> systems;
    private final Map<Prefab, Integer> capacities;
    /** The ids of the components that some system switches. */
    private final BitSet switchable = new BitSet();

    private final List<Population> populations = new ArrayList<>();

    /** The entities of one prefab, and every table that declared changes can take them to. */
    private record Population(Prefab prefab, BoundPrefab boundPrefab, int capacity, List<Table> tables) {}

    public CapacityPlan(Store store, List<SystemDeclaration> systems, Map<Prefab, Integer> capacities) {
        this.store = store;
        this.systems = systems;
        this.capacities = capacities;
        systems.forEach(system ->
                system.granted(Permission.SWITCH).forEach(type -> switchable.set(store.registry.bind(type).id)));
        long entities =
                capacities.values().stream().mapToLong(Integer::longValue).sum();
        if (entities > Entities.MAX_COUNT) {
            throw new IllegalArgumentException(
                    "the prefabs reserve " + entities + " entities, and a world holds at most " + Entities.MAX_COUNT);
        }
        store.index.reserve((int) entities);
        capacities.forEach((prefab, capacity) -> {
            BoundPrefab boundPrefab = store.prefabs.boundPrefab(store.prefabs.idOf(prefab));
            populations.add(new Population(prefab, boundPrefab, capacity, reachableFrom(boundPrefab.table)));
        });
        reserveTables();
        for (int id = 0; id < store.registry.size(); id++) {
            reserveItems(store.registry.get(id));
        }
        for (SystemDeclaration system : systems) {
            for (RecordType<?> event : system.granted(Permission.EMIT)) {
                store.registry.bind(event).queue().reserveMore(changes(system));
            }
            for (RecordType<?> event : system.granted(Permission.SCHEDULE)) {
                store.registry.bind(event).queue().reserveMore(changes(system));
                store.timers.of(store.registry.bind(event)).reserveMore(changes(system));
            }
        }
        for (LongField relationship : store.relationships.fields()) {
            store.relationships.reserve(relationship, holders(relationship));
        }
    }

    private int holders(LongField relationship) {
        return entities(table -> table.has(store.registry.bind(relationship.owner())));
    }

    /** How many of the reserved entities can come to match a query. */
    public int entities(Query query) {
        return entities(table -> mayMatch(query, table));
    }

    public List<Prefab> prefabs(Query query) {
        return populations.stream()
                .filter(population -> population.tables().stream().anyMatch(table -> mayMatch(query, table)))
                .map(Population::prefab)
                .toList();
    }

    /** The most command records of any one phase. */
    public long commandRecords() {
        return Stream.of(Phase.values()).mapToLong(this::commandRecords).max().orElseThrow();
    }

    /** The most spawns, despawns, and components added and removed in a tick, without those that are implied. */
    public long structuralChanges() {
        // A game master despawns without a system.
        return MIN_CHANGES
                + store.relationships.fields().stream().mapToLong(this::holders).sum()
                + systems.stream()
                        .mapToLong(system -> changes(system)
                                * (system.spawned.stream()
                                                .flatMap(Prefab::family)
                                                .count()
                                        + (system.despawns ? 1 : 0)
                                        + system.granted(Permission.ADD).size()
                                        + system.granted(Permission.REMOVE).size()))
                        .sum();
    }

    /** The most spawns by command in a tick. */
    public long spawns() {
        return systems.stream()
                .flatMapToLong(system -> system.spawned.stream().mapToLong(prefab -> spawns(system, prefab)))
                .sum();
    }

    private long commandRecords(Phase phase) {
        return SystemOrder.inPhase(systems, phase).stream()
                .mapToLong(this::commandRecords)
                .sum();
    }

    private List<Table> reachableFrom(Table start) {
        List<Table> reached = new ArrayList<>(List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            Table table = reached.get(i);
            for (LongField relationship : store.relationships.fields()) {
                if (relationship.cleanup() == Cleanup.REMOVE) {
                    follow(table, store.registry.bind(relationship.owner()), false, reached);
                }
            }
            for (SystemDeclaration system : systems) {
                if (!selects(system, table) && !looksUp(system, table)) {
                    continue;
                }
                for (RecordType<?> type : system.granted(Permission.ADD)) {
                    follow(table, store.registry.bind(type), true, reached);
                }
                for (RecordType<?> type : system.granted(Permission.REMOVE)) {
                    follow(table, store.registry.bind(type), false, reached);
                }
            }
        }
        return reached;
    }

    private void follow(Table from, BoundType type, boolean adding, List<Table> reached) {
        if (from.has(type) == adding || reached.size() == MAX_TABLES_PER_PREFAB) {
            return;
        }
        Table to = adding ? store.tables.adding(from, type) : store.tables.removing(from, type);
        if (!reached.contains(to)) {
            reached.add(to);
        }
    }

    private boolean selects(SystemDeclaration system, Table table) {
        List<Query> queries = new ArrayList<>(system.queries);
        if (system.system instanceof RowSystem) {
            queries.add(system.rowQuery());
        }
        return queries.isEmpty() || queries.stream().anyMatch(query -> mayMatch(query, table));
    }

    private boolean mayMatch(Query query, Table table) {
        return store.tables.matching(query).mayAccept(table, switchable);
    }

    /** What a system looks up by handle, it may well change by handle: a wolf marks a sheep as dead. */
    private boolean looksUp(SystemDeclaration system, Table table) {
        return system.granted(Permission.LOOK_UP).stream().anyMatch(type -> table.has(store.registry.bind(type)));
    }

    private void reserveTables() {
        for (Table table : store.tables.all()) {
            table.reserve(entities(table::equals));
        }
    }

    private void reserveItems(BoundType list) {
        if (list.pool == null) {
            return;
        }
        long blocks = 0;
        for (Population population : populations) {
            if (population.tables().stream().noneMatch(table -> table.has(list))) {
                continue;
            }
            blocks += (long) population.capacity()
                    * list.pool.unitsFor(population.boundPrefab().itemCount(list));
        }
        boolean appended = systems.stream()
                .anyMatch(system -> system.granted(Permission.EDIT).contains(list.type));
        list.pool.reserve(appended ? blocks * ROOM_FOR_APPENDS : blocks);
    }

    private int entities(Predicate<Table> wanted) {
        return populations.stream()
                .filter(population -> population.tables().stream().anyMatch(wanted))
                .mapToInt(Population::capacity)
                .sum();
    }

    private long changes(SystemDeclaration system) {
        if (system.changesPerTick.isPresent()) {
            return system.changesPerTick.getAsInt();
        }
        // A few entities can all be busy at once, where many even out.
        return (long) system.changesPerEntity * Math.max(MIN_CHANGES, entities(table -> selects(system, table)));
    }

    /** More of a prefab than it reserves would outgrow its table anyway. */
    private long spawns(SystemDeclaration system, Prefab prefab) {
        return Math.min(changes(system), Math.max(MIN_CHANGES, capacities.getOrDefault(prefab, 0)));
    }

    /** A command is one record, and so is each value that it sets. */
    private long commandRecords(SystemDeclaration system) {
        long records = (system.despawns ? 1L : 0L)
                + system.granted(Permission.REMOVE).size()
                + system.granted(Permission.SWITCH).size();
        for (RecordType<?> type : system.granted(Permission.SCHEDULE)) {
            records += 4 + type.fields().size(); // A restart cancels and starts, each with its timing.
        }
        for (Permission right : List.of(Permission.EMIT, Permission.ADD, Permission.EDIT)) {
            for (RecordType<?> type : system.granted(right)) {
                records += 1 + type.fields().size();
            }
        }
        records *= changes(system);
        for (Prefab prefab : system.spawned) {
            BoundType[] types = store.prefabs.boundPrefab(store.prefabs.idOf(prefab)).table.types;
            records += spawns(system, prefab)
                    * (1
                            + Stream.of(types)
                                    .mapToInt(type -> 1 + type.defaults.length)
                                    .sum());
        }
        return records;
    }
}
