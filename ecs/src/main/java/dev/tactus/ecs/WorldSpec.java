package dev.tactus.ecs;

import dev.tactus.ecs.control.Despawn;
import dev.tactus.ecs.control.SetField;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Extension;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.plan.SystemDeclaration;
import dev.tactus.ecs.internal.snapshot.Migrations;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.migration.Changes;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Rows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Everything that has been set on a {@link WorldBuilder}. */
final class WorldSpec {
    final Set<RecordType<?>> types = new LinkedHashSet<>(List.of(Disabled.TYPE, SetField.TYPE, Despawn.TYPE));
    final List<Store.Implication> implications = new ArrayList<>();
    final Map<ListComponent<?>, Integer> listReserves = new LinkedHashMap<>();
    final List<SystemDeclaration> systems = new ArrayList<>();
    final Map<Prefab, Integer> capacities = new LinkedHashMap<>();
    public final Set<Symbol> bases = new HashSet<>();
    final Set<EventType<?>> inputs = new LinkedHashSet<>(List.of(SetField.TYPE, Despawn.TYPE));
    final List<Plugin> plugins = new ArrayList<>();
    final List<InputQueue.Timed> timedInputs = new ArrayList<>();
    final List<Symbol> symbols = new ArrayList<>();
    final Map<Object, Record> settings = new LinkedHashMap<>();
    final Map<Resource<?>, Function<Setup, ?>> resources = new LinkedHashMap<>();
    final Map<String, Metrics.Entry> metrics = new LinkedHashMap<>();
    final List<Function<World, Runnable>> epilogues = new ArrayList<>();
    final Map<Extension<?>, List<Object>> extensions = new HashMap<>();
    final List<Consumer<Rows>> despawnSteps = new ArrayList<>();
    final List<Runnable> lastSteps = new ArrayList<>();
    final Migrations migrations = new Migrations();
    final List<BiConsumer<World, Changes>> rebuilds = new ArrayList<>();
    long seed;
    int ticksPerSecond = 30;
    int threads = 1;
    int maxCatchUp = 5;
    int inputCapacity = 1024;
    boolean checked;
    boolean inexactMath;
}
