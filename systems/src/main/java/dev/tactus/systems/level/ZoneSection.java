package dev.tactus.systems.level;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.DrawCorner;
import dev.tactus.components.level.DrawZone;
import dev.tactus.components.level.Vertex;
import dev.tactus.components.level.Zone;
import dev.tactus.components.level.ZoneCover;
import dev.tactus.components.map.Ground;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.section.EntitySection;
import dev.tactus.systems.hierarchy.Hierarchy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The section {@code zones}, and the checks of a zone in any prefab. */
final class ZoneSection {
    static final EntitySection SECTION = new EntitySection(
            "zones",
            Zone.TYPE,
            Map.of("size", List.of(Zone.WIDTH, Zone.DEPTH)),
            Map.of("polygon", Vertex.LIST, "for", AppliesTo.LIST),
            Set.of("polygon"));

    private ZoneSection() {}

    static void configure(ScenarioContext scenario) {
        scenario.shapesLevel(Zone.TYPE);
        if (scenario.prefabs().stream()
                .anyMatch(prefab -> prefab.valueOf(Zone.TYPE).rule() == Zone.Rule.FLOOR)) {
            scenario.checkEntities(world -> zone -> floorOnMesh(world, zone));
        }
        scenario.requireNames("agent class", scenario.namesIn(AgentClass.NAME), AppliesTo.NAME);
        scenario.expectNames(
                "agent class", scenario.namesIn(AgentClass.NAME), DrawZone.AGENT_CLASS, DrawCorner.AGENT_CLASS);
        scenario.prefabs().stream()
                .filter(prefab -> prefab.types().contains(Zone.TYPE))
                .forEach(prefab -> {
                    check(prefab, scenario);
                    scenario.area(
                            prefab.name().name(), (world, x, y, z) -> ZoneCover.covers(world, prefab.name(), x, y, z));
                });
        if (scenario.prefabs().stream()
                .anyMatch(prefab -> prefab.types().containsAll(List.of(Zone.TYPE, Attachment.TYPE)))) {
            scenario.checkEntities(world -> zone -> trapOf(world, zone));
        }
    }

    private static Optional<ScenarioContext.Fault> floorOnMesh(World world, long entity) {
        boolean useless = world.read(Ground.RESOURCE).hasStoreys()
                && world.has(entity, Zone.TYPE)
                && world.get(entity, Zone.TYPE).rule() == Zone.Rule.FLOOR;
        return useless
                ? Optional.of(
                        new ScenarioContext.Fault(
                                Zone.TYPE,
                                "a floor cannot take a mesh's walls away; leave a gap in the level, and close it with \"rule: wall\""))
                : Optional.empty();
    }

    /** A walker cannot get out of a zone that it carries along. */
    private static Optional<ScenarioContext.Fault> trapOf(World world, long entity) {
        long root = Hierarchy.rootOf(world, entity);
        if (root == entity || !world.has(entity, Zone.TYPE) || !world.has(root, AgentClass.TYPE)) {
            return Optional.empty();
        }
        List<AppliesTo> classes = world.get(entity, AppliesTo.LIST);
        Zone.Rule rule = world.get(entity, Zone.TYPE).rule();
        boolean applies = classes.isEmpty()
                || classes.contains(
                        new AppliesTo(world.get(root, AgentClass.TYPE).name()));
        if (rule != Zone.Rule.WALL && rule != Zone.Rule.PIT && !(rule == Zone.Rule.EXCLUDED && applies)) {
            return Optional.empty();
        }
        return Optional.of(new ScenarioContext.Fault(
                Zone.TYPE,
                "the zone keeps its own carrier out; use \"rule: excluded\", and name the other classes under \"appliesTo\"",
                false));
    }

    /** Refuses a zone that could have no effect. */
    private static void check(Prefab prefab, ScenarioContext scenario) {
        Zone zone = prefab.valueOf(Zone.TYPE);
        List<Vertex> corners = prefab.itemsOf(Vertex.LIST);
        Object place = scenario.placeOf(prefab, Zone.TYPE);
        int shapes = (corners.isEmpty() ? 0 : 1)
                + (zone.radius() > 0 ? 1 : 0)
                + (Math.min(zone.width(), zone.depth()) > 0 ? 1 : 0);
        if (shapes != 1) {
            scenario.refuse(place, "a zone has one shape; give a radius, a size or a polygon, and none of 0");
        }
        if (zone.cost() != 1 && zone.rule() != Zone.Rule.COSTLY) {
            scenario.refuse(place, "only a costly zone has a cost; add \"rule: costly\"");
        }
        boolean forAll = List.of(Zone.Rule.WALL, Zone.Rule.FLOOR, Zone.Rule.PIT).contains(zone.rule());
        if (forAll && !zone.trigger() && !prefab.itemsOf(AppliesTo.LIST).isEmpty()) {
            scenario.refuse(
                    scenario.placeOf(prefab, AppliesTo.LIST),
                    "a wall, floor or pit is for every class; remove this, or use \"rule: excluded\"");
        }
        if (!corners.isEmpty()) {
            scenario.attempt(scenario.placeOf(prefab, Vertex.LIST), () -> {
                Vertex.requirePolygon(corners);
                return corners;
            });
        }
    }
}
