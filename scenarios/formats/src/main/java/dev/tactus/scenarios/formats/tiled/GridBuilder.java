package dev.tactus.scenarios.formats.tiled;

import dev.tactus.components.map.GridMap;
import java.util.BitSet;

/** Collects the cells that block or cost. Where layers overlap, any wall blocks and the dearest cost counts. */
final class GridBuilder {
    private final int width;
    private final int height;
    private final Rasterizer rasterizer;
    private final BitSet blocked = new BitSet();
    private float[] dearest;

    /** With {@code hasCosts}, the grid has costs even if none is raised, which is part of its digest in a snapshot. */
    GridBuilder(Bounds bounds, boolean hasCosts, Rasterizer rasterizer) {
        this.rasterizer = rasterizer;
        width = bounds.width();
        height = bounds.height();
        dearest = new float[hasCosts ? width * height : 0];
    }

    /** Both ends count, and what lies outside the map is dropped. */
    void block(int row, int first, int last) {
        boolean inside = isInside(row, first, last);
        rasterizer.spend(1 + (inside ? (last - first) / Long.SIZE : 0));
        if (inside) blocked.set(start(row, first), end(row, last));
    }

    void raiseCost(int row, int first, int last, float cost) {
        if (dearest.length == 0) dearest = new float[width * height];
        boolean inside = isInside(row, first, last);
        rasterizer.spend(1 + (inside ? last - first : 0));
        for (int cell = start(row, first); inside && cell < end(row, last); cell++) {
            dearest[cell] = Math.max(dearest[cell], cost);
        }
    }

    GridMap build() {
        GridMap grid = GridMap.of(width, height, (column, row) -> blocked.get(row * width + column));
        return dearest.length == 0 ? grid : grid.withCosts((column, row) -> Math.max(1, dearest[row * width + column]));
    }

    private boolean isInside(int row, int first, int last) {
        return row >= 0 && row < height && first < width && last >= 0;
    }

    private int start(int row, int first) {
        return row * width + Math.max(0, first);
    }

    private int end(int row, int last) {
        return row * width + Math.min(width, last + 1);
    }
}
