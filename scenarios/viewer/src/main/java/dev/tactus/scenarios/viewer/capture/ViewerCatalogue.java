package dev.tactus.scenarios.viewer.capture;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.map.LevelMap;
import dev.tactus.components.map.NavMesh;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Argument;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Constant;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What stays the same in a world, as JSON. Tapes refer to its types, overlays, metrics and controls by their positions. */
final class ViewerCatalogue {
    final List<ComponentType<?>> components = new ArrayList<>();
    final List<EventType<?>> events = new ArrayList<>();
    final List<Overlay> overlays;
    private final World world;

    ViewerCatalogue(World world) {
        this.world = world;
        overlays = world.overlays();
        for (RecordType<?> type : world.types()) {
            if (type instanceof ComponentType<?> component) components.add(component);
            if (type instanceof EventType<?> event) events.add(event);
        }
    }

    Map<String, Object> asJson(String title, int mapPixels) {
        Map<String, Object> symbols = Json.object();
        world.symbols().forEach(symbol -> symbols.put(Integer.toString(symbol.id()), symbol.name()));
        Map<String, Object> json = Json.object(
                "title",
                title,
                "seed",
                Long.toString(world.seed()),
                "ticksPerSecond",
                world.ticksPerSecond(),
                "ops",
                List.of(Opcode.values()),
                "symbols",
                symbols,
                "metrics",
                world.metricNames(),
                "events",
                events.stream().map(ViewerCatalogue::nameOf).toList(),
                "components",
                components.stream().map(ViewerCatalogue::describe).toList(),
                "overlays",
                overlays.stream()
                        .map(overlay -> Json.object("name", overlay.name(), "columns", overlay.columns()))
                        .toList(),
                "controls",
                List.of(),
                "systems",
                List.of(),
                "files",
                List.of());
        LevelMap map = world.has(LevelMap.RESOURCE) ? world.read(LevelMap.RESOURCE) : null;
        if (map instanceof GridMap grid) json.put("terrain", TerrainImage.asJson(grid, mapPixels));
        if (map instanceof NavMesh mesh) json.put("model", MeshModel.asJson(mesh));
        return json;
    }

    static Map<String, Object> describe(Control control) {
        return Json.object(
                "label",
                control.label(),
                "category",
                control.category(),
                "subCategory",
                control.subCategory(),
                "input",
                control.inputType().name(),
                "previews",
                control.preview().isPresent(),
                "arguments",
                control.arguments().stream().map(ViewerCatalogue::describe).toList());
    }

    private static Map<String, Object> describe(Argument argument) {
        Map<String, Object> json = describe(argument.field());
        Object usual = argument.field().defaultValue();
        json.putAll(Json.object(
                "source",
                argument.source(),
                "min",
                argument.min(),
                "max",
                argument.max(),
                "shown",
                argument.isShown(),
                "usual",
                Spelling.ofValue(usual),
                "choices",
                argument.choices(),
                "none",
                argument.none()));
        return json;
    }

    private static Map<String, Object> describe(ComponentType<?> type) {
        return Json.object(
                "name",
                nameOf(type),
                "list",
                type instanceof ListComponent<?>,
                "fields",
                type.fields().stream().map(ViewerCatalogue::describe).toList());
    }

    private static Map<String, Object> describe(Field<?> field) {
        return Json.object(
                "name",
                field.name(),
                "kind",
                field.kind(),
                "unit",
                field.unit(),
                "constants",
                field.constants().stream().map(Constant::spelling).toList());
    }

    private static String nameOf(RecordType<?> type) {
        return type.name().replaceFirst("^tactus\\.", "");
    }
}
