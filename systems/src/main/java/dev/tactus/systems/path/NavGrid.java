package dev.tactus.systems.path;

import dev.tactus.components.map.GridMap;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import java.util.Objects;

/** A map prepared for searching. It never changes, so any number of searches and threads can share it. */
public final class NavGrid implements Resettable {
    /** The navigation plugin provides it. */
    public static final Resource<NavGrid> RESOURCE = Resource.cache("tactus.nav-grid", NavGrid.class);

    final Lines rows;
    final Lines columns;

    private final GridMap map;
    private final Areas areas;

    public NavGrid(GridMap map) {
        this.map = map;
        rows = new Lines(map.width(), map.height(), map::isBlocked);
        columns = new Lines(map.height(), map.width(), (along, line) -> map.isBlocked(line, along));
        areas = new Areas(rows, map.width(), map.height());
    }

    public GridMap map() {
        return map;
    }

    /** The {@link Cell} of a point in the world. */
    public int cellAt(float x, float z) {
        return Cell.of(map.cellAt(x), map.cellAt(z));
    }

    /** Whether both cells are open and some path joins them. It takes no search. */
    public boolean connects(int from, int to) {
        int area = areas.of(from);
        return area != Areas.NONE && area == areas.of(to);
    }

    /** How many cells can be reached from this one, itself included. It is 0 for a blocked cell. */
    public int reachableCount(int from) {
        int area = areas.of(from);
        return area == Areas.NONE ? 0 : areas.size(area);
    }

    /** One of the cells that can be reached, by an index below {@link #reachableCount}. They count in cell order. */
    public int reachableCell(int from, int index) {
        return areas.cell(areas.of(from), Objects.checkIndex(index, reachableCount(from)));
    }

    /**
     * Whether an upright square, swept along a straight line, stays on open cells. All is in cells, not metres. A disc
     * of radius {@code half} then stays on them too.
     */
    public boolean isClear(double x0, double z0, double x1, double z1, double half) {
        double top = Math.min(z0, z1);
        double bottom = Math.max(z0, z1);
        boolean inside = Math.min(top, Math.min(x0, x1)) >= half
                && bottom + half <= map.height()
                && Math.max(x0, x1) + half <= map.width();
        if (!inside) return false;
        double slope = z0 == z1 ? 0 : (x1 - x0) / (z1 - z0);
        for (int row = (int) (top - half); row < bottom + half; row++) {
            // The part of the line on which the square reaches into this row.
            double enter = z0 == z1 ? x0 : x0 + slope * (Math.max(top, row - half) - z0);
            double leave = z0 == z1 ? x1 : x0 + slope * (Math.min(bottom, row + 1 + half) - z0);
            int first = (int) (Math.min(enter, leave) - half);
            int wall = rows.nextBlocked(rows.bit(first, row)) - rows.bit(0, row);
            if (wall < Math.max(enter, leave) + half) return false;
        }
        return true;
    }

    /** Nothing here depends on the world's state. */
    @Override
    public void reset() {}
}
