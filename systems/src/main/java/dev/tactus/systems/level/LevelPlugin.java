package dev.tactus.systems.level;

import dev.tactus.components.character.Solids;
import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.DrawCorner;
import dev.tactus.components.level.DrawZone;
import dev.tactus.components.level.Level;
import dev.tactus.components.level.Link;
import dev.tactus.components.level.SwitchZone;
import dev.tactus.components.level.Vertex;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.LevelMap;
import dev.tactus.components.motion.Body;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.Setup;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.section.Section;
import dev.tactus.systems.internal.level.LevelDisplay;
import dev.tactus.systems.internal.level.LevelSystems;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.motion.MotionPlugin;
import java.util.List;

/** Keeps a {@link NavQuery} and a {@link Level} of the world's map with its {@link Zone}s and {@link Link}s, and runs the triggers. */
public final class LevelPlugin implements Plugin {
    public LevelPlugin() {}

    @Override
    public String name() {
        return "level";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(
                Zone.TYPE,
                Link.TYPE,
                Vertex.LIST,
                AppliesTo.LIST,
                AgentClass.TYPE,
                SwitchZone.TYPE,
                DrawZone.TYPE,
                DrawCorner.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new MotionPlugin());
    }

    @Override
    public List<Control> controls(World world) {
        return LevelDisplay.controls(world);
    }

    @Override
    public List<Overlay> overlays(World world) {
        return LevelDisplay.overlays();
    }

    @Override
    public List<Section> sections() {
        return List.of(ZoneSection.SECTION, LinkSection.SECTION);
    }

    @Override
    public void configure(ScenarioContext scenario) {
        ZoneSection.configure(scenario);
        LinkSection.configure(scenario);
    }

    @Override
    public void install(WorldBuilder world) {
        LevelSystems.install(
                world,
                setup -> BackEnds.levelOf(
                        setup.resource(LevelMap.RESOURCE),
                        setup.reserved(LiveLevel.ZONES),
                        setup.reserved(LiveLevel.LINKS)));
        world.resourceFrom(NavQuery.RESOURCE, LevelPlugin::preparedQuery)
                .resourceFrom(
                        Solids.RESOURCE,
                        setup -> setup.resource(LiveLevel.RESOURCE).solids());
    }

    /** Asking about a body prepares the level for it, so that no tick has to. */
    private static NavQuery preparedQuery(Setup setup) {
        NavQuery nav = BackEnds.queryOf(setup.resource(LiveLevel.RESOURCE));
        setup.prefabs(Query.with(Body.TYPE, AgentClass.TYPE)).forEach(prefab -> nav.admits(Mover.of(prefab)));
        return nav;
    }
}
