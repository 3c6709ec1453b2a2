package dev.tactus.scenarios.formats.bake;

import dev.tactus.components.map.BakeSettings;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;

/** The tops of voxels that a body can stand on, row after row, and the steps between them. */
final class WalkableSpans {
    static final int NONE = -1;

    /** The directions of steps. Opposite ones differ in their last bit. */
    static final int EAST = 0;

    static final int WEST = 1;
    static final int SOUTH = 2;
    static final int NORTH = 3;
    static final int[] STEP_X = {1, -1, 0, 0};
    static final int[] STEP_Z = {0, 0, 1, -1};

    /** In metres: by how much a step or a ceiling may miss through rounding. */
    private static final float ROUNDING = 2e-3f;

    final int columns;
    final int rows;

    /** Each column's treads start at its entry, and end at the next. */
    final int[] firstOfColumn;

    final FloatArrayList heights = new FloatArrayList();

    /** How many tops were left out for lack of headroom. */
    int cramped;

    final FloatArrayList ceilings = new FloatArrayList();
    private final int[] neighbours;
    private final float step;
    private final float headroom;

    WalkableSpans(Voxels voxels, BakeSettings settings) {
        columns = voxels.columns;
        rows = voxels.rows;
        step = settings.step() + ROUNDING;
        headroom = settings.height() - ROUNDING;
        firstOfColumn = new int[columns * rows + 1];
        for (int column = 0; column < columns * rows; column++) {
            if (voxels.lowest[column] != Voxels.NONE) collect(voxels, column);
            firstOfColumn[column + 1] = heights.size();
        }
        neighbours = new int[4 * heights.size()];
        Arrays.fill(neighbours, NONE);
        for (int column = 0; column < columns * rows; column++) {
            for (int tread = firstOfColumn[column]; tread < firstOfColumn[column + 1]; tread++) {
                join(tread, EAST, column + 1);
                join(tread, SOUTH, column + columns);
            }
        }
    }

    int count() {
        return heights.size();
    }

    int next(int tread, int direction) {
        return neighbours[4 * tread + direction];
    }

    /** A kerb or the edge of a stair is as good as the floor that is a step below its top. No tread is on the rim of the level. */
    private void collect(Voxels voxels, int column) {
        int x = column % columns;
        if (x == 0 || x == columns - 1 || column < columns || column >= columns * (rows - 1)) return;
        float level = Float.NEGATIVE_INFINITY;
        for (int span = voxels.lowest[column]; span != Voxels.NONE; span = voxels.above[span]) {
            level = Math.max(level, voxels.tread[span]);
            float floor = voxels.top[span];
            float ceiling =
                    voxels.above[span] == Voxels.NONE ? Float.POSITIVE_INFINITY : voxels.bottom[voxels.above[span]];
            if (floor - level > step) continue;
            if (ceiling - floor < headroom) {
                cramped++;
            } else if (!isLedge(voxels, column, floor, ceiling)) {
                heights.add(floor);
                ceilings.add(ceiling);
            }
        }
    }

    /** A voxel beside a drop may overhang it. */
    private boolean isLedge(Voxels voxels, int column, float floor, float ceiling) {
        for (int direction = 0; direction < 4; direction++) {
            int span = voxels.lowest[column + STEP_X[direction] + columns * STEP_Z[direction]];
            for (float below = Float.NEGATIVE_INFINITY; below < floor - step; span = voxels.above[span]) {
                if (span == Voxels.NONE || Math.min(ceiling, voxels.bottom[span]) - floor >= headroom) return true;
                below = voxels.top[span];
            }
        }
        return false;
    }

    private void join(int tread, int direction, int column) {
        for (int other = firstOfColumn[column]; other < firstOfColumn[column + 1]; other++) {
            float own = heights.getFloat(tread);
            float theirs = heights.getFloat(other);
            if (Math.abs(own - theirs) > step
                    || Math.min(ceilings.getFloat(tread), ceilings.getFloat(other)) - Math.max(own, theirs)
                            < headroom) {
                continue;
            }
            neighbours[4 * tread + direction] = other;
            neighbours[4 * other + (direction ^ 1)] = tread;
            return;
        }
    }
}
