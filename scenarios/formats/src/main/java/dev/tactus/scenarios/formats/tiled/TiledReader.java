package dev.tactus.scenarios.formats.tiled;

import dev.tactus.components.map.GridMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2dc;

/** Turns a map's layers into a grid, and collects its objects. */
final class TiledReader {
    private final Element map;
    private final Vector2dc cell;
    private final CustomTypes types;
    private final LinkedFiles files;
    private final List<MapLayer> layers;
    private final LayerRules rules;
    private final List<Chunk> chunks;
    private final Bounds bounds;
    private final Tilesets tilesets;
    private final Rasterizer rasterizer;
    private final GridBuilder grid;

    /** Whether the user has said that no layer blocks. */
    private final boolean meantOpen;

    TiledReader(Element map, TiledOptions options) {
        this.map = map;
        cell = TiledMap.cellOf(map);
        types = options.project()
                .map(project -> CustomTypes.read(project.file(), project.neighbours()))
                .orElseGet(CustomTypes::new);
        files = new LinkedFiles(options.neighbours(), types, cell);
        layers = MapLayer.allOf(map);
        rules = new LayerRules(map, layers, options.walls(), types);
        chunks = Chunk.allOf(map, layers).stream()
                .map(chunk -> chunk.shifted(cell))
                .toList();
        bounds = Bounds.of(map, chunks);
        tilesets = files.tilesetsOf(map, "");
        rasterizer = new Rasterizer(map);
        grid = new GridBuilder(bounds, tilesets.hasCosts(), rasterizer);
        meantOpen = options.walls().filter(List::isEmpty).isPresent();
    }

    TiledMap read() {
        TilePainter painter = new TilePainter(tilesets, cell, rasterizer, grid);
        chunks.forEach(chunk -> painter.paint(chunk, rules.of(chunk.layer()), bounds));
        List<TiledObject> entries = new ArrayList<>();
        for (MapLayer layer : layers) {
            Matrix3x2d toCells = layer.toCells(bounds.origin(), cell);
            layer.element().all("object").forEach(written -> {
                MapObject object = resolve(written, toCells);
                paint(object, rules.of(layer));
                object.asEntry().ifPresent(entries::add);
            });
        }
        GridMap built = grid.build();
        return new TiledMap(
                built,
                List.copyOf(entries),
                built.blockedCount() > 0 || meantOpen ? List.of() : List.of(nothingBlocks()));
    }

    private MapObject resolve(Element written, Matrix3x2dc toCells) {
        Element whole = files.withTemplate(written, "");
        int gid = MapObject.gidOf(whole);
        if ((gid & Tile.ID) == 0) {
            return MapObject.of(whole, Optional.empty(), toCells, types);
        }
        Tilesets numbering =
                MapObject.gidOf(written) == 0 ? files.tilesetsOfTemplate(written.get("template")) : tilesets;
        return MapObject.of(whole, Optional.of(numbering.get(gid)), toCells, types);
    }

    private void paint(MapObject object, LayerRules.Rule rule) {
        // Many objects can share one template or tile of many corners.
        rasterizer.spend(32L * object.cornerCount());
        object.walls(rule).forEach(wall -> rasterizer.fill(wall, grid::block));
        float cost = object.cost(rule);
        if (cost > 0) {
            rasterizer.fill(object.shape(), (row, first, last) -> grid.raiseCost(row, first, last, cost));
        }
    }

    private String nothingBlocks() {
        return map.place.source() + ": nothing blocks, apart from any zones; " + LayerRules.list(layers)
                + ". Name those that block in the map's \"walls\", or with --walls";
    }
}
