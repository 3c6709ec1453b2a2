package dev.tactus.systems.motion;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.SpawnAt;
import dev.tactus.components.motion.Teleport;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Source;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Symbol;
import java.util.List;

/** The console's tools that place entities. */
final class MotionDisplay {
    private MotionDisplay() {}

    static List<Control> controls(World world) {
        List<Symbol> prefabs = world.read(SpawnSystem.PREFABS).prefabs().stream()
                .map(Prefab::name)
                .toList();
        return List.of(
                Control.of("Put at", Teleport.TYPE)
                        .in("Entity", "")
                        .on(Position.TYPE)
                        .from(Teleport.X, Source.POINTER_X)
                        .from(Teleport.Y, Source.POINTER_Y)
                        .from(Teleport.Z, Source.POINTER_Z),
                Control.of("Spawn", SpawnAt.TYPE)
                        .in("Entities", "")
                        .visibleWhen((view, none) -> !prefabs.isEmpty())
                        .ask(SpawnAt.PREFAB)
                        .choices(prefabs)
                        .from(SpawnAt.X, Source.POINTER_X)
                        .from(SpawnAt.Y, Source.POINTER_Y)
                        .from(SpawnAt.Z, Source.POINTER_Z));
    }
}
