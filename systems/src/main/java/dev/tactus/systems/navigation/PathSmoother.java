package dev.tactus.systems.navigation;

import dev.tactus.systems.path.Cell;
import dev.tactus.systems.path.NavGrid;
import dev.tactus.systems.path.PathSearch;

/**
 * Turns a grid path into corners for a body, by leaving out each point that can be walked past in a straight line.
 *
 * <p>The waypoints are the start, the middles of the path's cells, and the goal. The way from each to the next keeps a
 * body of up to half a cell off the walls, so only the short cuts need a test.
 */
final class PathSmoother {
    /** In cells. A short cut keeps this much more than the radius from walls, and a walker may be this far off it. */
    static final double MARGIN = 0.01;

    private final NavGrid grid;
    private final double cellSize;
    private double startX;
    private double startZ;
    private double goalX;
    private double goalZ;

    PathSmoother(NavGrid grid) {
        this.grid = grid;
        this.cellSize = grid.map().cellSize();
    }

    void smooth(PathSearch path, Request request) {
        double radius = request.radius / cellSize;
        setEnds(request, radius);
        int last = path.pointCount() + 1;
        int anchor = 0;
        request.corners = 0;
        addCorner(request, startX, startZ);
        while (anchor < last && request.corners < request.cornerX.length) {
            int next = anchor == 0 && isInLineWithFirstLeg(path) ? 2 : anchor + 1;
            while (next < last && sees(path, anchor, next + 1, radius + MARGIN)) next++;
            addCorner(request, x(path, next), z(path, next));
            anchor = next;
        }
        request.complete = anchor == last;
    }

    /** Such a walker need not go by the middle of its cell, even where it has no margin to spare. */
    private boolean isInLineWithFirstLeg(PathSearch path) {
        double legX = x(path, 2) - x(path, 1);
        double legZ = z(path, 2) - z(path, 1);
        double doneX = startX - x(path, 1);
        double doneZ = startZ - z(path, 1);
        double rounding = 4.0 * Math.ulp((float) Math.max(startX, startZ)) * Math.sqrt(legX * legX + legZ * legZ);
        return Math.abs(doneX * legZ - doneZ * legX) <= rounding;
    }

    /** A goal too near a wall for the body moves towards the middle of its cell. */
    private void setEnds(Request request, double radius) {
        startX = request.startX / cellSize;
        startZ = request.startZ / cellSize;
        goalX = request.goalX / cellSize;
        goalZ = request.goalZ / cellSize;
        if (grid.map().hasRoom(request.goalX, request.goalZ, request.radius)) return;
        double insideX = insideCell(goalX, radius);
        double insideZ = insideCell(goalZ, radius);
        if (grid.isClear(insideX, goalZ, insideX, goalZ, radius)) {
            goalX = insideX;
        } else if (grid.isClear(goalX, insideZ, goalX, insideZ, radius)) {
            goalZ = insideZ;
        } else {
            goalX = insideX;
            goalZ = insideZ;
        }
    }

    /** A hair further in than the radius, so that rounding cannot put the body back on the edge. */
    private static double insideCell(double coordinate, double radius) {
        double cell = Math.floor(coordinate);
        double inset = Math.min(radius + 1e-9, 0.5);
        return Math.max(cell + inset, Math.min(cell + 1 - inset, coordinate));
    }

    private boolean sees(PathSearch path, int from, int to, double radius) {
        return grid.isClear(x(path, from), z(path, from), x(path, to), z(path, to), radius);
    }

    private double x(PathSearch path, int waypoint) {
        if (waypoint == 0) return startX;
        return waypoint > path.pointCount() ? goalX : Cell.column(path.point(waypoint - 1)) + 0.5;
    }

    private double z(PathSearch path, int waypoint) {
        if (waypoint == 0) return startZ;
        return waypoint > path.pointCount() ? goalZ : Cell.row(path.point(waypoint - 1)) + 0.5;
    }

    /** Leaves out a repeated point, so that no leg has zero length. */
    private void addCorner(Request request, double cellX, double cellZ) {
        float x = (float) (cellX * cellSize);
        float z = (float) (cellZ * cellSize);
        int count = request.corners;
        if (count > 0 && request.cornerX[count - 1] == x && request.cornerZ[count - 1] == z) return;
        request.cornerX[count] = x;
        request.cornerZ[count] = z;
        request.corners++;
    }
}
