package dev.tactus.scenarios.formats.tiled;

import dev.tactus.components.map.GridMap;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.List;
import org.joml.Vector2dc;

/** Finds the cells that a shape reaches into, as a wall zone takes them, and bounds the work that a map can ask for. */
final class Rasterizer {
    /** In cells. An edge that was meant to lie between two cells must not claim either through rounding. */
    static final double SLACK = 1e-3;

    private static final long MAX_STEPS = 1L << 29;

    private final Element map;
    private long steps;

    /** Takes a run of cells in a row, with both ends. It may lie outside the map. */
    interface Spans {
        void add(int row, int first, int last);
    }

    Rasterizer(Element map) {
        this.map = map;
    }

    /** Counts work, here or on the spans. */
    void spend(long more) {
        steps += more;
        if (steps > MAX_STEPS) {
            throw map.mistake("its tiles and shapes take more than " + MAX_STEPS
                    + " steps to lay on the grid, which is the limit; use fewer or smaller ones");
        }
    }

    void fill(ObjectShape shape, Spans spans) {
        List<Vector2dc> points = shape.points();
        boolean area = shape.form() == ObjectShape.Form.AREA;
        for (int i = 0; i < Math.max(1, points.size() - (area ? 0 : 1)); i++) {
            edge(points.get(i), points.get((i + 1) % points.size()), !area, spans);
        }
        if (area) {
            int bottom = last(shape.max().y);
            for (int row = first(shape.min().y); row <= bottom; row++) {
                interior(points, row, spans);
            }
        }
    }

    /** A line along the border of two cells takes the one to the right or below, where an area's edge takes neither. */
    private void edge(Vector2dc from, Vector2dc to, boolean isLine, Spans spans) {
        double top = Math.min(from.y(), to.y());
        double bottom = Math.max(from.y(), to.y());
        int lastRow = isLine ? Math.max(first(top), last(bottom)) : last(bottom);
        for (int row = first(top); row <= lastRow; row++) {
            spend(8);
            boolean level = bottom - top < SLACK;
            double enter = level ? from.x() : xAt(from, to, Math.max(top, row + SLACK));
            double leave = level ? to.x() : xAt(from, to, Math.min(bottom, row + 1 - SLACK));
            int left = first(Math.min(enter, leave));
            int right = last(Math.max(enter, leave));
            if (isLine || left <= right) spans.add(row, left, Math.max(left, right));
        }
    }

    /** The cells of a row whose middles are inside, by the even-odd rule. */
    private void interior(List<Vector2dc> corners, int row, Spans spans) {
        spend(8L * corners.size());
        double line = row + 0.5;
        DoubleArrayList crossings = new DoubleArrayList();
        for (int i = 0, j = corners.size() - 1; i < corners.size(); j = i++) {
            if ((corners.get(i).y() > line) != (corners.get(j).y() > line)) {
                crossings.add(xAt(corners.get(i), corners.get(j), line));
            }
        }
        crossings.sort(null);
        for (int i = 0; i + 1 < crossings.size(); i += 2) {
            int left = cell(Math.ceil(crossings.getDouble(i) - 0.5));
            int right = cell(Math.floor(crossings.getDouble(i + 1) - 0.5));
            if (left <= right) spans.add(row, left, right);
        }
    }

    private static double xAt(Vector2dc from, Vector2dc to, double y) {
        return from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
    }

    private static int first(double low) {
        return cell(Math.floor(low + SLACK));
    }

    private static int last(double high) {
        return cell(Math.ceil(high - SLACK) - 1);
    }

    /** What is further off than this lies outside every map, wherever a tile is put. */
    private static int cell(double whole) {
        return (int) Math.max(-GridMap.MAX_SIDE - 1, Math.min(GridMap.MAX_SIDE, whole));
    }
}
