package dev.tactus.systems.navigation;

import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.internal.path.PathSearch;
import dev.tactus.systems.internal.path.Sweeps;
import org.joml.Vector2f;

/** The moves of a body that is caught: through the zones that it is in, but into no other, and round the map's walls. */
final class Escape implements PathSearch.Passage {
    private final LiveLevel level;
    private Request request = new Request(0);
    private NavGrid grid;

    Escape(LiveLevel level) {
        this.level = level;
        grid = level.walls();
    }

    Escape of(Request caught, NavGrid on) {
        request = caught;
        grid = on;
        return this;
    }

    @Override
    public boolean allows(int from, int to) {
        return allows(level.xOf(grid, from), level.zOf(grid, from), to);
    }

    /** Its own node, or if a zone is in the way to that, the nearest neighbour that it can go to. Otherwise {@link Cell#NONE}. */
    int firstNode(int own) {
        if (allows(request.startX, request.startZ, own)) {
            return own;
        }
        int best = Cell.NONE;
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < 9; i++) {
            int column = Cell.column(own) + i % 3 - 1;
            int row = Cell.row(own) + i / 3 - 1;
            if (!grid.isOpen(column, row)) {
                continue;
            }
            int node = Cell.of(column, row);
            float x = level.xOf(grid, node);
            float z = level.zOf(grid, node);
            float distance = Vector2f.distance(request.startX, request.startZ, x, z);
            if (distance < least
                    && allows(request.startX, request.startZ, node)
                    && level.isClear(grid, request.startX, request.startZ, x, z, request.radius)) {
                best = node;
                least = distance;
            }
        }
        return best;
    }

    private boolean allows(float x, float z, int to) {
        // A body may reach over a pit, but its middle must stay out.
        return !(level.isPit(level.xOf(grid, to), level.zOf(grid, to)) && !level.isPit(request.startX, request.startZ))
                && !level.entersZone(
                        request.agentClass,
                        request.radius,
                        request.startX,
                        request.startZ,
                        x,
                        z,
                        level.xOf(grid, to),
                        level.zOf(grid, to));
    }

    /** Gives the request a corner wherever the way turns. No short cut is taken, since only the moves have been tested. */
    void trace(PathSearch way) {
        request.addCorner(request.startX, request.startZ);
        for (int i = 0, last = way.pointCount() - 1; i <= last && request.corners < request.cornerX.length; i++) {
            boolean straight = i > 0 && i < last && way.point(i + 1) - way.point(i) == way.point(i) - way.point(i - 1);
            // On a second try it is between two nodes, and need not go back to the one behind it.
            boolean behind = i == 0 && last > 0 && isPast(way.point(0), way.point(1));
            if (!straight && !behind) {
                request.addCorner(level.xOf(grid, way.point(i)), level.zOf(grid, way.point(i)));
            }
        }
    }

    private boolean isPast(int node, int next) {
        double nearness = PathSmoother.MARGIN * level.map().cellSize() / 100;
        return Sweeps.squaredDistance(
                        request.startX,
                        request.startZ,
                        level.xOf(grid, node),
                        level.zOf(grid, node),
                        level.xOf(grid, next),
                        level.zOf(grid, next))
                <= nearness * nearness;
    }
}
