package dev.tactus.scenarios.formats.tiled;

import dev.tactus.components.map.GridMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Lays the tiles of tile layers on the grid. */
final class TilePainter {
    /** What it is charged to keep a span, so that the limit on steps also bounds the memory. */
    private static final int STEPS_TO_KEEP = 256;

    private final Tilesets tilesets;
    private final Vector2dc cell;
    private final Rasterizer rasterizer;
    private final GridBuilder grid;

    /** For each of a tile's eight flips. */
    private final IdentityHashMap<Tile, @Nullable Stamp[]> stamps = new IdentityHashMap<>();

    /** The cells of a tile at (0, 0), as a row, a first column and a last one for each span. */
    private record Stamp(IntList image, IntList footprint) {}

    /** {@code cell} is the map's tile size. */
    TilePainter(Tilesets tilesets, Vector2dc cell, Rasterizer rasterizer, GridBuilder grid) {
        this.tilesets = tilesets;
        this.cell = cell;
        this.rasterizer = rasterizer;
        this.grid = grid;
    }

    void paint(Chunk chunk, LayerRules.Rule rule, Bounds bounds) {
        int[] tiles = chunk.tiles();
        for (int i = 0; i < tiles.length; i++) {
            if ((tiles[i] & Tile.ID) == 0) {
                continue;
            }
            int column = chunk.column() - bounds.left() + i % chunk.width();
            paint(tiles[i], column, chunk.row() - bounds.top() + i / chunk.width(), rule);
        }
    }

    private void paint(int gid, int column, int row, LayerRules.Rule rule) {
        Tile tile = tilesets.get(gid);
        if (rule.blocks(tile.blocked(), !tile.colliders().isEmpty())) {
            press(stampOf(tile, gid).footprint, column, row, grid::block);
        }
        float cost = Math.max(tile.cost(), rule.cost());
        if (cost > 0) {
            press(stampOf(tile, gid).image, column, row, (at, first, last) -> grid.raiseCost(at, first, last, cost));
        }
    }

    private static void press(IntList spans, int column, int row, Rasterizer.Spans onto) {
        for (int i = 0; i < spans.size(); i += 3) {
            onto.add(row + spans.getInt(i), column + spans.getInt(i + 1), column + spans.getInt(i + 2));
        }
    }

    private Stamp stampOf(Tile tile, int gid) {
        @Nullable Stamp[] flips = stamps.computeIfAbsent(tile, unused -> new Stamp[8]);
        Stamp stamp = flips[gid >>> 29];
        if (stamp == null) {
            stamp = cut(tile, tile.inCell(gid, cell));
            flips[gid >>> 29] = stamp;
        }
        return stamp;
    }

    /** The image is rounded to whole cells, at least one, so that a drawing offset of a few pixels takes no more. */
    private Stamp cut(Tile tile, Matrix3x2dc frame) {
        ObjectShape image = tile.image(frame);
        Vector2d own = image.middle().floor();
        Vector2d min = image.min().add(0.5, 0.5).floor().min(own);
        Vector2d max = image.max().add(0.5, 0.5).floor().max(own.add(1, 1));
        IntList box = spansOf(List.of(ObjectShape.box(new Vector2d(max).sub(min), new Matrix3x2d().translate(min))));
        return new Stamp(box, tile.colliders().isEmpty() ? box : spansOf(tile.collisionShapes(frame, min, max)));
    }

    /** Shapes overlap, and so do their edges and insides, so the spans are merged. */
    private IntList spansOf(List<ObjectShape> shapes) {
        int bias = GridMap.MAX_SIDE + 1;
        Map<Integer, BitSet> rows = new TreeMap<>();
        shapes.forEach(shape -> rasterizer.fill(shape, (row, first, last) -> {
            rasterizer.spend((last - first) / Long.SIZE);
            rows.computeIfAbsent(row, unused -> new BitSet()).set(first + bias, last + bias + 1);
        }));
        IntList spans = new IntArrayList();
        rows.forEach((row, columns) -> {
            for (int from = columns.nextSetBit(0); from >= 0; from = columns.nextSetBit(columns.nextClearBit(from))) {
                rasterizer.spend(STEPS_TO_KEEP);
                spans.addAll(IntList.of(row, from - bias, columns.nextClearBit(from) - bias - 1));
            }
        });
        return spans;
    }
}
