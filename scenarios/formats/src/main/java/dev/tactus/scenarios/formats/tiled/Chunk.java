package dev.tactus.scenarios.formats.tiled;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2dc;

/** A rectangle of tiles: a whole layer's, or on an infinite map a part of them. Its column and row are Tiled's. */
record Chunk(MapLayer layer, Element data, Element holder, int column, int row, int width, int height) {
    /** Of all layers together. */
    private static final long MAX_TILES = 1L << 28;

    private static final int MAX_PLACE = 1 << 24;

    /** Where they are stored, which is without their layers' offsets. */
    static List<Chunk> allOf(Element map, List<MapLayer> layers) {
        List<Chunk> chunks = layers.stream()
                .filter(layer -> layer.element().name.equals("layer"))
                .flatMap(layer -> layer.element().first("data").stream().flatMap(data -> of(map, layer, data)))
                .toList();
        if (chunks.stream()
                        .mapToLong(chunk -> (long) chunk.width * chunk.height)
                        .sum()
                > MAX_TILES) {
            throw map.mistake("its layers have more than " + MAX_TILES + " tiles together, which is the limit");
        }
        return chunks;
    }

    /** Moved by its layer's offset, to the nearest cell. */
    Chunk shifted(Vector2dc cell) {
        return new Chunk(
                layer,
                data,
                holder,
                column + cells(layer.offset().x() / cell.x()),
                row + cells(layer.offset().y() / cell.y()),
                width,
                height);
    }

    /** Global tile ids with their flip flags, row after row. */
    int[] tiles() {
        return TileData.read(data, holder, width * height);
    }

    private static int cells(double offset) {
        return (int) Math.round(Math.max(-MAX_PLACE, Math.min(MAX_PLACE, offset)));
    }

    private static Stream<Chunk> of(Element map, MapLayer layer, Element data) {
        if (data.first("chunk").isEmpty()
                && !(Bounds.isInfinite(map) && data.value().isBlank())) {
            Element sized = layer.element().number("width", 0) > 0 ? layer.element() : map;
            return Stream.of(
                    new Chunk(layer, data, data, 0, 0, Bounds.side(sized, "width"), Bounds.side(sized, "height")));
        }
        return data.all("chunk")
                .map(chunk -> new Chunk(
                        layer,
                        data,
                        chunk,
                        chunk.whole("x", -MAX_PLACE, MAX_PLACE),
                        chunk.whole("y", -MAX_PLACE, MAX_PLACE),
                        Bounds.side(chunk, "width"),
                        Bounds.side(chunk, "height")));
    }
}
