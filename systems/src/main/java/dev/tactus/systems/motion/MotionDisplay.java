package dev.tactus.systems.motion;

import dev.tactus.components.map.LevelMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.SpawnAt;
import dev.tactus.components.motion.Teleport;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Source;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Symbol;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The console's tools that place entities. */
final class MotionDisplay {
    private MotionDisplay() {}

    static List<Control> controls(World world) {
        List<Symbol> prefabs = world.read(SpawnSystem.PREFABS).prefabs().stream()
                .map(Prefab::name)
                .toList();
        return List.of(
                onTheMap(
                        world,
                        Control.of("Put at", Teleport.TYPE).in("Entity", "").on(Position.TYPE),
                        Teleport.X,
                        Teleport.Y,
                        Teleport.Z),
                onTheMap(
                        world,
                        Control.of("Spawn", SpawnAt.TYPE)
                                .in("Entities", "")
                                .visibleWhen((view, none) -> !prefabs.isEmpty())
                                .ask(SpawnAt.PREFAB)
                                .choices(prefabs),
                        SpawnAt.X,
                        SpawnAt.Y,
                        SpawnAt.Z));
    }

    private static Control onTheMap(World world, Control control, FloatField x, FloatField y, FloatField z) {
        LevelMap map = world.has(LevelMap.RESOURCE) ? world.read(LevelMap.RESOURCE) : null;
        Vector3fc low = map == null ? new Vector3f(Float.NEGATIVE_INFINITY) : map.min();
        Vector3fc high = map == null ? new Vector3f(Float.POSITIVE_INFINITY) : map.max();
        return control.from(x, Source.POINTER_X)
                .range(low.x(), high.x())
                .from(y, Source.POINTER_Y)
                .from(z, Source.POINTER_Z)
                .range(low.z(), high.z());
    }
}
