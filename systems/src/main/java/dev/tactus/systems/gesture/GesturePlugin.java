package dev.tactus.systems.gesture;

import dev.tactus.components.decision.Mind;
import dev.tactus.components.rig.Gesture;
import dev.tactus.components.rig.Rigged;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.systems.decision.DecisionPlugin;
import dev.tactus.systems.ik.IkPlugin;
import java.util.List;

/** Loads and unloads each {@link Gesture}'s module as its action comes and goes, in the react phase. */
public final class GesturePlugin implements Plugin {
    public GesturePlugin() {}

    @Override
    public String name() {
        return "gestures";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(Gesture.LIST);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new DecisionPlugin(), new IkPlugin());
    }

    @Override
    public void install(WorldBuilder world) {
        world.implies(Gesture.LIST, Mind.TYPE, Rigged.TYPE)
                .beforeBuild(() ->
                        world.system("gestures", Phase.REACT, new GestureSystem(world.extensions(IkPlugin.KINDS))));
    }
}
