package dev.tactus.systems.hunt;

import dev.tactus.components.decision.Strike;
import dev.tactus.components.hunt.Quarry;
import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.systems.level.LevelPlugin;
import dev.tactus.systems.neighbours.NeighboursPlugin;
import java.util.List;

/** Lets each {@link Strike} catch the {@link Quarry} under it in the react phase. That comes back in a later move phase, so that its children follow at once. */
public final class CatchingPlugin implements Plugin {
    public CatchingPlugin() {}

    @Override
    public String name() {
        return "catching";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(Quarry.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new LevelPlugin(), new NeighboursPlugin());
    }

    @Override
    public void install(WorldBuilder world) {
        world.implies(Quarry.TYPE, Position.TYPE, Body.TYPE, AgentClass.TYPE)
                .migration(name(), 1, Respawn::replaceCountdowns)
                .system("catching.respawn", Phase.MOVE, new RespawnSystem())
                .system("catching.catch", Phase.REACT, new CatchSystem());
    }
}
