package dev.tactus.systems.motion;

import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.SpawnAt;
import dev.tactus.components.patrol.Waypoint;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import java.util.Collection;
import java.util.List;

/** Spawns what {@link SpawnAt} inputs ask for. */
final class SpawnSystem implements SerialSystem {
    static final Resource<Spawnable> PREFABS = Resource.cache("tactus.spawnable", Spawnable.class);

    private final List<Prefab> prefabs;

    /** Those that the console offers. */
    record Spawnable(List<Prefab> prefabs) implements Resettable {
        @Override
        public void reset() {
            // It never changes.
        }
    }

    private SpawnSystem(List<Prefab> prefabs) {
        this.prefabs = prefabs;
    }

    static void checkNames(ScenarioContext scenario) {
        List<String> names = spawnable(scenario.prefabs()).stream()
                .map(prefab -> prefab.name().name())
                .toList();
        scenario.expectNames("prefab without a zone", names, SpawnAt.PREFAB);
    }

    /** A level may have thousands of zones, each a prefab. Those are drawn, not spawned. */
    private static List<Prefab> spawnable(Collection<Prefab> prefabs) {
        return prefabs.stream()
                .filter(prefab -> !prefab.types().contains(Zone.TYPE))
                .toList();
    }

    static void install(WorldBuilder world) {
        List<Prefab> prefabs = spawnable(world.prefabs());
        world.resource(
                        PREFABS,
                        new Spawnable(world.standalonePrefabs().stream()
                                .filter(prefab -> prefabs.contains(prefab)
                                        && !prefab.types().contains(Waypoint.LIST))
                                .toList()))
                .system("motion.spawn", Phase.INPUT, new SpawnSystem(prefabs));
    }

    @Override
    public void declare(Access access) {
        prefabs.forEach(access::spawns);
        access.reads(SpawnAt.TYPE).edits(Position.TYPE).changesPerTick(4);
    }

    @Override
    public void update(Tick tick) {
        Events orders = tick.events(SpawnAt.TYPE);
        for (int i = 0; i < orders.size(); i++) {
            for (int known = 0; known < prefabs.size(); known++) {
                if (prefabs.get(known).name().id() != orders.read(SpawnAt.PREFAB)[i]) continue;
                tick.commands()
                        .edit(tick.commands().spawn(prefabs.get(known), Entities.NONE), Position.TYPE)
                        .set(Position.X, orders.read(SpawnAt.X)[i])
                        .set(Position.Y, orders.read(SpawnAt.Y)[i])
                        .set(Position.Z, orders.read(SpawnAt.Z)[i]);
            }
        }
    }
}
