package dev.tactus.scenarios.internal.tiled;

import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.text.Numbers;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Writes a map's objects as the zones, prefabs and spawns that a scenario would have for them, so that they are checked like those, at their places in the map. */
public final class LevelEntries {
    private static final List<String> ZONE_KEYS = List.of("rule", "cost", "trigger", "on", "for");
    private static final List<String> POINT_KEYS = List.of("radius", "pause", "deviation");

    private final Map<String, Map<String, Node.Entry>> sections = new LinkedHashMap<>();
    private final IdentityHashMap<TiledObject, String> names = new IdentityHashMap<>();
    private final List<TiledObject> objects;
    private final double cellSize;

    public LevelEntries(List<TiledObject> objects, float cellSize) {
        this.objects = objects;
        this.cellSize = cellSize;
        Map<String, Long> uses =
                objects.stream().collect(Collectors.groupingBy(TiledObject::name, Collectors.counting()));
        for (TiledObject object : objects) {
            String kind = object.kind().name().toLowerCase(Locale.ROOT);
            String id = object.id().isEmpty() ? Integer.toString(names.size() + 1) : object.id();
            names.put(
                    object,
                    object.name().isBlank()
                            ? kind + "-" + id
                            : uses.getOrDefault(object.name(), 0L) > 1 ? object.name() + "-" + id : object.name());
        }
        objects.forEach(this::add);
    }

    /** The name in the scenario: its own if no other has that, and otherwise one with its id. */
    public String nameOf(TiledObject object) {
        return Objects.requireNonNull(names.get(object));
    }

    /** The scenario's own entries come first, and are laid over those of the same name. */
    public Node.Mapping addTo(Node.Mapping scenario, Checker check) {
        Node.Mapping whole = scenario;
        for (Map.Entry<String, Map<String, Node.Entry>> section : sections.entrySet()) {
            Node.Mapping own = check.mapping(
                    scenario.get(section.getKey()).orElse(Node.Mapping.empty(scenario.place())), section.getKey());
            whole = whole.with(
                    section.getKey(), own.under(new Node.Mapping(own.place(), section.getValue()).under(own)));
        }
        return whole;
    }

    private void add(TiledObject object) {
        Node.Mapping empty = Node.Mapping.empty(object.place());
        switch (object.kind()) {
            case ZONE ->
                put(
                        "zones",
                        nameOf(object),
                        shape(object, given(object, ZONE_KEYS)).with("with", components(object)));
            case SPAWN -> {
                Node prefab =
                        given(object, List.of("prefab")).get("prefab").orElse(text(object.place(), object.name()));
                Node at = object.points().size() == 1
                        ? point(object, object.middle())
                        : empty.with("from", point(object, object.corner(false)))
                                .with("to", point(object, object.corner(true)));
                spawn(
                        object,
                        components(object).entries().isEmpty() ? prefab : prefab(object, empty.with("extends", prefab)),
                        at);
            }
            case PATROL -> {
                List<Node> points = object.points().stream()
                        .<Node>map(at -> given(object, POINT_KEYS)
                                .with("x", metres(object, at.x()))
                                .with("z", metres(object, at.y())))
                        .toList();
                spawn(
                        object,
                        prefab(object, empty.with("waypoint", new Node.Sequence(object.place(), points))),
                        point(object, new Vector2d()));
            }
            case SMART_OBJECT ->
                spawn(
                        object,
                        prefab(object, empty.with("smartObject", given(object, List.of("action", "reach")))),
                        point(object, object.middle()));
        }
    }

    private Node.Mapping shape(TiledObject object, Node.Mapping zone) {
        Node.Mapping classed = zone.get("for").orElse(null) instanceof Node.Scalar classes
                ? zone.with(
                        "for",
                        new Node.Sequence(
                                classes.place(),
                                Stream.of(classes.text().split(",", -1))
                                        .map(name -> text(classes.place(), name.strip()))
                                        .toList()))
                : zone;
        return object.radius() > 0
                ? classed.with("at", point(object, object.middle())).with("radius", metres(object, object.radius()))
                : classed.with("at", point(object, object.middle()))
                        .with(
                                "polygon",
                                new Node.Sequence(
                                        object.place(),
                                        object.points().stream()
                                                .map(at -> point(object, new Vector2d(at).sub(object.middle())))
                                                .toList()));
    }

    /** Returns its name. */
    private Node prefab(TiledObject object, Node.Mapping base) {
        String name = "map-" + nameOf(object);
        put("prefabs", name, base.under(components(object)));
        return text(object.place(), name);
    }

    private void spawn(TiledObject object, Node prefab, Node at) {
        put(
                "spawns",
                nameOf(object),
                given(object, List.of("count")).with("prefab", prefab).with("at", at));
    }

    /** A property named {@code component.field} sets that. */
    private Node.Mapping components(TiledObject object) {
        Node.Mapping all = Node.Mapping.empty(object.place());
        for (Map.Entry<String, TiledObject.Property> each : object.properties().entrySet()) {
            int dot = each.getKey().lastIndexOf('.');
            Node.Mapping empty = Node.Mapping.empty(each.getValue().place());
            if (dot > 0) {
                all = all.under(empty.with(
                        each.getKey().substring(0, dot),
                        empty.with(each.getKey().substring(dot + 1), valueOf(each.getValue()))));
            }
        }
        return all;
    }

    private Node.Mapping given(TiledObject object, List<String> keys) {
        Node.Mapping given = Node.Mapping.empty(object.place());
        for (Map.Entry<String, TiledObject.Property> each : object.properties().entrySet()) {
            String key = each.getKey().equals("wait") ? "pause" : each.getKey();
            if (keys.contains(key)) {
                given = given.with(key, valueOf(each.getValue()));
            }
        }
        return given;
    }

    private Node valueOf(TiledObject.Property property) {
        if (!property.isObject()) {
            return new Node.Scalar(property.place(), property.value(), true, Path.of(""));
        }
        return text(
                property.place(),
                objects.stream()
                        .filter(object -> object.id().equals(property.value()))
                        .findAny()
                        .map(this::nameOf)
                        .orElseThrow(() -> new BadInputException(
                                property.place(),
                                "this names object " + property.value()
                                        + ", which is no zone, spawn, patrol or smartObject; pick another")));
    }

    private void put(String section, String name, Node value) {
        sections.computeIfAbsent(section, unused -> new LinkedHashMap<>())
                .put(name, new Node.Entry(name, value.place(), value));
    }

    private Node point(TiledObject object, Vector2dc cells) {
        return new Node.Sequence(object.place(), List.of(metres(object, cells.x()), metres(object, cells.y())));
    }

    private Node metres(TiledObject object, double cells) {
        return new Node.Scalar(object.place(), Numbers.exact((float) (cells * cellSize)), true, Path.of(""));
    }

    private static Node text(Place place, String text) {
        return new Node.Scalar(place, text, false, Path.of(""));
    }
}
