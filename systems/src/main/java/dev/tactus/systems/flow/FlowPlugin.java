package dev.tactus.systems.flow;

import dev.tactus.components.intent.Behaviour;
import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Flow;
import dev.tactus.components.navigation.Lure;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.systems.navigation.NavigationPlugin;
import java.util.List;

/** Keeps a field for each {@link Lure}, and has each {@link Flow} follow one. A field is built anew, within a tick, when its lure changes cell or an edit touches it. */
public final class FlowPlugin implements Plugin {
    public static final Behaviour FLOW = Behaviour.of("flow", Flow.TYPE, 50);

    public FlowPlugin() {}

    @Override
    public String name() {
        return "flow";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(Lure.TYPE, Flow.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new NavigationPlugin());
    }

    @Override
    public List<Overlay> overlays(World world) {
        return FlowDisplay.overlays();
    }

    @Override
    public void configure(ScenarioContext scenario) {
        scenario.expectNames("agent class", scenario.namesIn(AgentClass.NAME), Lure.AGENT_CLASS);
    }

    @Override
    public void install(WorldBuilder world) {
        FLOW.install(world);
        world.implies(Lure.TYPE, Position.TYPE)
                .resourceFrom(FlowFields.RESOURCE, FlowFields::new)
                .system(
                        "flow.fields",
                        Phase.DECIDE,
                        access -> access.queries(FlowFields.LURES)
                                .reads(NavQuery.RESOURCE)
                                .writes(FlowFields.RESOURCE),
                        tick -> tick.write(FlowFields.RESOURCE).update(tick))
                .system("flow.follow", Phase.DECIDE, new FlowSystem());
    }
}
