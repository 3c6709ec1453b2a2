package dev.tactus.scenarios.formats.tiled;

import dev.tactus.components.map.GridMap;
import java.util.List;
import org.joml.Vector2d;

/** The tiles of a map that become the grid, in Tiled's columns and rows. */
record Bounds(int left, int top, int width, int height) {
    /** The map's own size, or for an infinite one the box round its chunks. */
    static Bounds of(Element map, List<Chunk> chunks) {
        if (!isInfinite(map) || chunks.isEmpty()) {
            return new Bounds(0, 0, side(map, "width"), side(map, "height"));
        }
        int left = chunks.stream().mapToInt(Chunk::column).min().orElseThrow();
        int top = chunks.stream().mapToInt(Chunk::row).min().orElseThrow();
        int width = chunks.stream()
                .mapToInt(chunk -> chunk.column() + chunk.width() - left)
                .max()
                .orElseThrow();
        int height = chunks.stream()
                .mapToInt(chunk -> chunk.row() + chunk.height() - top)
                .max()
                .orElseThrow();
        if (Math.max(width, height) > GridMap.MAX_SIDE) {
            throw map.mistake("its chunks span " + width + " x " + height + " tiles, and the limit is "
                    + GridMap.MAX_SIDE + " a side");
        }
        return new Bounds(left, top, width, height);
    }

    static boolean isInfinite(Element map) {
        return List.of("1", "true").contains(map.get("infinite"));
    }

    static int side(Element element, String key) {
        return element.whole(key, 1, GridMap.MAX_SIDE);
    }

    Vector2d origin() {
        return new Vector2d(left, top);
    }
}
