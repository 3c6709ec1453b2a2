package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.Vertex;
import dev.tactus.components.level.Zone;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code zones}. Each is short for a prefab and a spawn of its name, and is turned into those. */
final class Zones {
    private static final List<String> FIELDS = List.of("rule", "radius", "cost", "trigger", "on");
    private static final List<String> KEYS =
            List.of("rule", "at", "radius", "size", "polygon", "for", "cost", "trigger", "on", "with", "vary");

    private final Checker check;

    Zones(Checker check) {
        this.check = check;
    }

    Node.Mapping expand(Node.Mapping scenario) {
        Map<String, Node.Entry> prefabs = entriesOf(scenario, "prefabs");
        Map<String, Node.Entry> spawns = entriesOf(scenario, "spawns");
        for (Node.Entry zone : check.entries(scenario, "zones")) {
            if (prefabs.containsKey(zone.key()) || spawns.containsKey(zone.key())) {
                check.mistakes.add(
                        zone.place(),
                        "a prefab or spawn is named " + Spelling.quote(zone.key()) + " too; rename one of them");
                continue;
            }
            Node.Mapping spec = check.mapping(zone.value(), "zone " + Spelling.quote(zone.key()), KEYS);
            prefabs.put(zone.key(), new Node.Entry(zone.key(), zone.place(), prefab(spec)));
            spawns.put(zone.key(), new Node.Entry(zone.key(), zone.place(), spawn(zone, spec)));
        }
        return scenario.with("prefabs", new Node.Mapping(scenario.place(), prefabs))
                .with("spawns", new Node.Mapping(scenario.place(), spawns));
    }

    /** Refuses, in any prefab, a zone that could have no effect, and a class that nobody has. */
    static void check(PrefabBinder prefabs, Checker check) {
        check.requireNames(AppliesTo.NAME, "agent class", check.namesIn(AgentClass.NAME));
        for (Prefab prefab : prefabs.bound().values()) {
            if (!prefab.types().contains(Zone.TYPE)) {
                continue;
            }
            Zone zone = prefab.valueOf(Zone.TYPE);
            List<Vertex> corners = prefab.values().stream()
                    .filter(Vertex.class::isInstance)
                    .map(Vertex.class::cast)
                    .toList();
            Place place = prefabs.placeOf(prefab, Zone.TYPE);
            int shapes = (corners.isEmpty() ? 0 : 1)
                    + (zone.radius() > 0 ? 1 : 0)
                    + (Math.min(zone.width(), zone.depth()) > 0 ? 1 : 0);
            if (shapes != 1) {
                check.mistakes.add(place, "a zone has one shape; give a radius, a size or a polygon, and none of 0");
            }
            if ((zone.cost() != 1) && zone.rule() != Zone.Rule.COSTLY) {
                check.mistakes.add(place, "only a costly zone has a cost; add \"rule: costly\"");
            }
            boolean forAll =
                    List.of(Zone.Rule.WALL, Zone.Rule.FLOOR, Zone.Rule.PIT).contains(zone.rule());
            if (forAll && !zone.trigger() && prefab.values().stream().anyMatch(AppliesTo.class::isInstance)) {
                check.mistakes.add(
                        prefabs.placeOf(prefab, AppliesTo.LIST),
                        "a wall, floor or pit is for every class; remove this, or use \"rule: excluded\"");
            }
            if (!corners.isEmpty()) {
                check.attempt(prefabs.placeOf(prefab, Vertex.LIST), () -> {
                    Vertex.requirePolygon(corners);
                    return corners;
                });
            }
        }
    }

    static Map<String, Object> schema(Map<String, Object> point, Map<String, Object> components) {
        Map<String, Object> keys = Json.object(
                "at",
                point,
                "size",
                Schema.pair(),
                "polygon",
                Schema.listOf(Schema.pair()),
                "for",
                Schema.anyOf(Schema.TEXT, Schema.listOf(Schema.TEXT)),
                "with",
                components,
                "vary",
                Schema.named(Schema.pair()));
        for (String name : FIELDS) {
            keys.put(name, Schema.field(RecordBinder.field(Zone.TYPE, name).orElseThrow()));
        }
        return Schema.named(Schema.closed(keys));
    }

    private Node.Mapping prefab(Node.Mapping spec) {
        Node.Mapping zone = Node.Mapping.empty(spec.place());
        for (Node.Entry entry : spec.entries().values()) {
            if (FIELDS.contains(entry.key())) {
                zone = zone.with(entry);
            }
        }
        Node size = spec.get("size").orElse(null);
        if (size instanceof Node.Sequence pair && pair.items().size() == 2) {
            zone = zone.with("width", pair.items().get(0))
                    .with("depth", pair.items().get(1));
        } else if (size != null) {
            check.mistakes.add(size.place(), "size: expected [width, depth], found " + size.describe());
        }
        Node.Mapping prefab = spec.get("with")
                .map(node -> check.mapping(node, "with"))
                .orElse(Node.Mapping.empty(spec.place()))
                .with("zone", zone);
        if (spec.get("with").orElse(null) instanceof Node.Mapping more) {
            more.get("zone")
                    .ifPresent(again -> check.mistakes.add(
                            again.place(), "a zone's own fields go beside \"with\"; move them there"));
        }
        Node polygon = spec.get("polygon").orElse(null);
        Node classes = spec.get("for").orElse(null);
        if (polygon != null) {
            prefab = prefab.with("vertex", polygon);
        }
        if (classes != null && Checker.oneOrMore(classes).isEmpty()) {
            check.mistakes.add(classes.place(), "\"for\" names no class; name one, or leave it out for all");
        }
        return classes == null
                ? prefab
                : prefab.with("appliesTo", new Node.Sequence(classes.place(), Checker.oneOrMore(classes)));
    }

    /** A polygon may leave its place out, and then has its corners in the world's own coordinates. */
    private Node spawn(Node.Entry zone, Node.Mapping spec) {
        Optional<Node> given = spec.get("polygon").isPresent() ? spec.get("at") : check.required(spec, "at", "a zone");
        Place place = zone.place();
        // A zone is at one point, so anything else is refused here.
        Node at = given.filter(node -> Where.isPoint(node, check)).orElse(Node.Mapping.empty(place));
        return Node.Mapping.empty(place)
                .with("prefab", new Node.Scalar(place, zone.key(), false, Path.of("")))
                .with("at", at)
                .with("perCopy", new Node.Scalar(place, "true", true, Path.of("")))
                .with("vary", spec.get("vary").orElse(Node.Mapping.empty(place)));
    }

    private Map<String, Node.Entry> entriesOf(Node.Mapping scenario, String key) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        check.entries(scenario, key).forEach(entry -> entries.put(entry.key(), entry));
        return entries;
    }
}
