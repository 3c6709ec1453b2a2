package dev.tactus.scenarios.formats.tiled;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Vector2dc;

/**
 * Reads a map for a recording of the first release. Such a recording holds the digest of the grid that it ran on, and no
 * project or template's tileset. Its entities come from its own state, so the objects need only give the same names.
 */
final class FirstReleaseReader {
    private final Element map;
    private final List<String> walls;
    private final Vector2dc cell;
    private final CustomTypes types = new CustomTypes();
    private final LinkedFiles files;
    private final IntSet blocking = new IntOpenHashSet();
    private final Int2DoubleMap costs = new Int2DoubleOpenHashMap();

    FirstReleaseReader(Element map, TiledOptions options) {
        this.map = map;
        walls = options.walls().orElse(List.of());
        cell = TiledMap.cellOf(map);
        files = new LinkedFiles(options.neighbours(), types, cell);
    }

    TiledMap read() {
        List<MapLayer> layers = MapLayer.allOf(map);
        List<Chunk> chunks = Chunk.allOf(map, layers);
        Bounds bounds = Bounds.of(map, chunks);
        map.all("tileset").forEach(this::readTileset);
        GridBuilder grid = new GridBuilder(bounds, !costs.isEmpty(), new Rasterizer(map));
        chunks.forEach(chunk -> paint(chunk, bounds, grid));
        List<TiledObject> objects = layers.stream()
                .flatMap(layer -> layer.element()
                        .all("object")
                        .flatMap(object -> entry(object, layer.toCells(bounds.origin(), cell)).stream()))
                .toList();
        return new TiledMap(grid.build(), objects, List.of());
    }

    /** Only a tile's own properties counted, and not those in the mappings of old JSON. */
    private void readTileset(Element use) {
        int first = use.whole("firstgid", 1, Integer.MAX_VALUE);
        Element tileset = use.get("source").isEmpty() ? use : files.file(use.get("source"));
        tileset.all("tile").forEach(tile -> {
            int id = first + tile.whole("id", 0, Integer.MAX_VALUE);
            Element blocked = tile.properties().get("blocked");
            if (blocked != null && Boolean.parseBoolean(blocked.value())) blocking.add(id);
            types.ownOf(tile).cost().ifPresent(cost -> costs.put(id, cost.doubleValue()));
        });
    }

    /** Each tile was one cell, and no offset moved it. */
    private void paint(Chunk chunk, Bounds bounds, GridBuilder grid) {
        boolean isWall = walls.contains(chunk.layer().path())
                || !Collections.disjoint(walls, chunk.layer().names());
        int[] tiles = chunk.tiles();
        for (int i = 0; i < tiles.length; i++) {
            int id = tiles[i] & Tile.ID;
            int column = chunk.column() - bounds.left() + i % chunk.width();
            int row = chunk.row() - bounds.top() + i / chunk.width();
            if ((isWall && id != 0) || blocking.contains(id)) grid.block(row, column, column);
            if (costs.containsKey(id)) grid.raiseCost(row, column, column, (float) costs.get(id));
        }
    }

    /** An object inherited nothing from its tile, a line counted as an area, and a spawn had the box round its shape. */
    private Optional<TiledObject> entry(Element written, Matrix3x2d toCells) {
        Element object = files.withTemplate(written, "").as("object");
        if (object.values.containsKey("gid")) {
            object.values.put("height", Double.toString(-object.number("height", 0)));
        }
        return TiledObject.Kind.of(object.className()).map(kind -> {
            ObjectShape shape = ObjectShape.of(object, toCells);
            if (shape.form() != ObjectShape.Form.POINT) {
                shape = kind == TiledObject.Kind.SPAWN
                        ? ObjectShape.box(shape.max().sub(shape.min()), new Matrix3x2d().translate(shape.min()))
                        : new ObjectShape(ObjectShape.Form.AREA, shape.points(), shape.radius());
            }
            return new TiledObject(kind, object, shape, types.ownOf(object));
        });
    }
}
