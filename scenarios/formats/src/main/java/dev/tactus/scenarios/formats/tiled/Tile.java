package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.Spelling;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * A tile of a tileset.
 *
 * @param size that of its image, in pixels
 * @param colliders the objects from the collision editor that block, in the pixels of its image
 * @param blocked its property of that name
 * @param cost its property of that name, or else 0
 */
record Tile(
        Tile.Style style,
        String className,
        Properties own,
        Vector2dc size,
        List<Element> colliders,
        Optional<Boolean> blocked,
        float cost) {
    /** The other bits of a global tile id say how the tile is flipped. */
    static final int ID = 0x0FFF_FFFF;

    private static final int FLIPPED_HORIZONTALLY = 1 << 31;
    private static final int FLIPPED_VERTICALLY = 1 << 30;
    private static final int FLIPPED_DIAGONALLY = 1 << 29;

    /**
     * How a tileset's tiles are drawn.
     *
     * @param offset in the pixels of the image
     * @param alignment where a tile object's origin is, in shares of its size from its top left corner
     */
    record Style(Vector2dc offset, Vector2dc alignment, boolean fitsGrid, boolean keepsAspect) {
        static Style of(Element tileset) {
            String alignment = tileset.get("objectalignment").replaceAll("^(unspecified)?$", "bottomleft");
            if (!alignment.matches("center|(top|bottom)?(left|right)?")) {
                throw tileset.mistake(
                        "unknown objectalignment " + Spelling.quote(alignment) + "; set it in Tiled again");
            }
            return new Style(
                    tileset.first("tileoffset")
                            .map(offset -> new Vector2d(offset.number("x", 0), offset.number("y", 0)))
                            .orElseGet(Vector2d::new),
                    new Vector2d(share(alignment, "left", "right"), share(alignment, "top", "bottom")),
                    tileset.get("tilerendersize").equals("grid"),
                    tileset.get("fillmode").equals("preserve-aspect-fit"));
        }

        private static double share(String alignment, String near, String far) {
            return alignment.contains(near) ? 0 : alignment.contains(far) ? 1 : 0.5;
        }
    }

    /** From its image's pixels to cells, on a tile layer at cell (0, 0). A larger tile extends up and to the right. */
    Matrix3x2d inCell(int gid, Vector2dc cell) {
        Vector2dc box = style.fitsGrid ? cell : size;
        return draw(new Matrix3x2d().scale(1 / cell.x(), 1 / cell.y()).translate(0, cell.y() - box.y()), box, gid);
    }

    /** From its image's pixels to cells, as an object. One without a size has that of the image. */
    Matrix3x2d asObject(int gid, Element object, Matrix3x2dc toCells) {
        Vector2d box = new Vector2d(object.number("width", 0), object.number("height", 0));
        box.set(box.x == 0 ? size.x() : box.x, box.y == 0 ? size.y() : box.y);
        Matrix3x2d corner = ObjectShape.frameOf(object, toCells)
                .translate(-box.x * style.alignment.x(), -box.y * style.alignment.y());
        return draw(corner, box, gid);
    }

    ObjectShape image(Matrix3x2dc frame) {
        return ObjectShape.box(size, frame);
    }

    /** Its collision shapes, without their overhang beyond a box. */
    List<ObjectShape> collisionShapes(Matrix3x2dc frame, Vector2dc min, Vector2dc max) {
        return colliders.stream()
                .map(collider -> ObjectShape.of(collider, frame).trimmedTo(min, max))
                .toList();
    }

    /** Fits the image into a box. The diagonal flip comes first, and keeps the lower left corner where it is. */
    private Matrix3x2d draw(Matrix3x2d corner, Vector2dc box, int gid) {
        Vector2d scale = new Vector2d(box.x() / size.x(), box.y() / size.y());
        if (style.keepsAspect) scale.set(Math.min(scale.x, scale.y));
        boolean diagonal = (gid & FLIPPED_DIAGONALLY) != 0;
        double swap = diagonal ? (box.y() - box.x()) / 2 : 0;
        return corner.translate(
                        box.x() / 2 + style.offset.x() * scale.x + swap,
                        box.y() / 2 + style.offset.y() * scale.y + swap)
                .scale((gid & FLIPPED_HORIZONTALLY) == 0 ? 1 : -1, (gid & FLIPPED_VERTICALLY) == 0 ? 1 : -1)
                .mul(diagonal ? new Matrix3x2d(0, 1, 1, 0, 0, 0) : new Matrix3x2d())
                .scale(scale.x, scale.y)
                .translate(-size.x() / 2, -size.y() / 2);
    }
}
