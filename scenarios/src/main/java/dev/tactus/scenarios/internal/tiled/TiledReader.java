package dev.tactus.scenarios.internal.tiled;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.text.TextFile;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** Turns a map's layers into a grid, and collects its objects. */
final class TiledReader {
    /** Of all layers together. */
    private static final long MAX_TILES = 1L << 28;

    private static final int MAX_CHUNK_PLACE = 1 << 24;

    private final Element map;
    private final Function<String, TextFile> neighbours;
    private final Map<String, Element> files = new HashMap<>();
    private final List<Layer> layers = new ArrayList<>();
    private final List<Patch> patches = new ArrayList<>();
    private final IntSet blocking = new IntOpenHashSet();
    private final Int2DoubleMap costs = new Int2DoubleOpenHashMap();
    private int left;
    private int top;
    private int width;
    private int height;

    /** With the names of the groups that it is in, and their offsets in pixels. */
    private record Layer(Element element, List<String> names, double x, double y) {
        boolean isNamed(String name) {
            return names.contains(name) || String.join("/", names).equals(name);
        }
    }

    /** A whole layer's tiles, or one chunk's. */
    private record Patch(Layer layer, Element data, Element holder, int column, int row, int width, int height) {}

    TiledReader(Element map, Function<String, TextFile> neighbours) {
        this.map = map;
        this.neighbours = neighbours;
    }

    TiledMap read(String walls) {
        if (!map.name.equals("map") || !map.values.containsKey("orientation")) {
            throw map.mistake("this is no Tiled map; name a map, and not a tileset or a template");
        }
        if (!map.get("orientation").equals("orthogonal")) {
            throw map.mistake("the map's orientation is " + Spelling.quote(map.get("orientation"))
                    + ", and only orthogonal maps are read");
        }
        collect(new Layer(map, List.of(), 0, 0));
        measure();
        List<String> names = patches.stream()
                .flatMap(patch -> patch.layer.names.stream())
                .distinct()
                .toList();
        if (!walls.isEmpty()
                && layers.stream().noneMatch(layer -> layer.element.name.equals("layer") && layer.isNamed(walls))) {
            throw new BadInputException(
                    Place.of(map.place.source()),
                    "there is no tile layer " + Spelling.quote(walls) + " for the walls; the layers are "
                            + names.stream().map(Spelling::quote).collect(Collectors.joining(", ")));
        }
        map.all("tileset").forEach(this::readTileset);
        return new TiledMap(grid(walls), objects());
    }

    private void collect(Layer group) {
        for (Element child : group.element.children) {
            if (!List.of("layer", "objectgroup", "group").contains(child.name)) {
                continue;
            }
            Layer layer = new Layer(
                    child,
                    Stream.concat(group.names.stream(), Stream.of(child.get("name")))
                            .toList(),
                    group.x + child.number("offsetx", 0),
                    group.y + child.number("offsety", 0));
            layers.add(layer);
            if (child.name.equals("group")) {
                collect(layer);
            } else if (child.name.equals("layer")) {
                child.first("data").ifPresent(data -> addPatches(layer, data));
            }
        }
    }

    private void addPatches(Layer layer, Element data) {
        if (!isInfinite()) {
            patches.add(new Patch(layer, data, data, 0, 0, side(map, "width"), side(map, "height")));
        }
        data.all("chunk")
                .forEach(chunk -> patches.add(new Patch(
                        layer,
                        data,
                        chunk,
                        chunk.whole("x", -MAX_CHUNK_PLACE, MAX_CHUNK_PLACE),
                        chunk.whole("y", -MAX_CHUNK_PLACE, MAX_CHUNK_PLACE),
                        side(chunk, "width"),
                        side(chunk, "height"))));
    }

    private boolean isInfinite() {
        return List.of("1", "true").contains(map.get("infinite"));
    }

    private static int side(Element element, String key) {
        return element.whole(key, 1, GridMap.MAX_SIDE);
    }

    private void measure() {
        left = patches.stream().mapToInt(Patch::column).min().orElse(0);
        top = patches.stream().mapToInt(Patch::row).min().orElse(0);
        width = patches.stream()
                .mapToInt(patch -> patch.column + patch.width - left)
                .max()
                .orElseGet(() -> side(map, "width"));
        height = patches.stream()
                .mapToInt(patch -> patch.row + patch.height - top)
                .max()
                .orElseGet(() -> side(map, "height"));
        if (Math.max(width, height) > GridMap.MAX_SIDE) {
            throw map.mistake("its chunks span " + width + " x " + height + " tiles, and the limit is "
                    + GridMap.MAX_SIDE + " a side");
        }
        if (patches.stream()
                        .mapToLong(patch -> (long) patch.width * patch.height)
                        .sum()
                > MAX_TILES) {
            throw map.mistake("its layers have more than " + MAX_TILES + " tiles together, which is the limit");
        }
    }

    private void readTileset(Element use) {
        int first = use.whole("firstgid", 1, Integer.MAX_VALUE);
        (use.get("source").isEmpty() ? use : file(use.get("source")))
                .all("tile")
                .forEach(tile -> tile.properties().forEach((name, property) -> {
                    int id = first + tile.whole("id", 0, Integer.MAX_VALUE);
                    if (name.equalsIgnoreCase("blocked") && Boolean.parseBoolean(property.value())) {
                        blocking.add(id);
                    }
                    if (name.equalsIgnoreCase("cost")) {
                        costs.put(id, cost(property));
                    }
                }));
    }

    private static float cost(Element property) {
        double cost = property.number("value", 1);
        if (cost >= 1 && cost <= 100) {
            return (float) cost;
        }
        throw property.mistake("a tile's cost is 1 to 100, not " + property.value());
    }

    private Element file(String path) {
        return files.computeIfAbsent(path, unused -> Element.read(neighbours.apply(path)));
    }

    /** Where layers overlap, any wall blocks and the dearest tile counts. */
    private GridMap grid(String walls) {
        BitSet blocked = new BitSet();
        float[] dearest = new float[costs.isEmpty() ? 0 : width * height];
        for (Patch patch : patches) {
            int[] tiles = TileData.read(patch.data, patch.holder, patch.width * patch.height);
            boolean isWall = !walls.isEmpty() && patch.layer.isNamed(walls);
            for (int i = 0; i < tiles.length; i++) {
                int cell = (patch.row - top + i / patch.width) * width + patch.column - left + i % patch.width;
                if ((isWall && tiles[i] != 0) || blocking.contains(tiles[i])) {
                    blocked.set(cell);
                }
                if (dearest.length > 0) {
                    dearest[cell] = Math.max(dearest[cell], (float) costs.get(tiles[i]));
                }
            }
        }
        GridMap grid = GridMap.of(width, height, (column, row) -> blocked.get(row * width + column));
        return dearest.length == 0 ? grid : grid.withCosts((column, row) -> Math.max(1, dearest[row * width + column]));
    }

    private List<TiledObject> objects() {
        Vector2d tile = new Vector2d(
                map.whole("tilewidth", 1, Integer.MAX_VALUE), map.whole("tileheight", 1, Integer.MAX_VALUE));
        return layers.stream()
                .flatMap(layer -> layer.element
                        .all("object")
                        .flatMap(object -> TiledObject.of(
                                withTemplate(object),
                                new Vector2d(layer.x - left * tile.x, layer.y - top * tile.y),
                                tile)
                                .stream()))
                .toList();
    }

    /** What the object gives itself comes later, and so counts. */
    private Element withTemplate(Element object) {
        if (object.get("template").isEmpty()) {
            return object;
        }
        Element merged = new Element(object.name, object.place);
        for (Element part : List.of(
                file(object.get("template"))
                        .first("object")
                        .orElseThrow(() -> object.mistake(
                                "its template " + Spelling.quote(object.get("template")) + " holds no object")),
                object)) {
            part.values.forEach(
                    (key, value) -> merged.values.merge(key, value, (old, own) -> own.isEmpty() ? old : own));
            merged.children.addAll(part.children);
        }
        return merged;
    }
}
