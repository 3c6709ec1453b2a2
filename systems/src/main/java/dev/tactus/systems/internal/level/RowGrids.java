package dev.tactus.systems.internal.level;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.systems.internal.path.NavGrid;
import org.jspecify.annotations.Nullable;

/** {@link LiveLevel#gridOf} for a pass over many rows, most of which are like the one before. Each thread reuses one instance. */
@SuppressWarnings("NullAway.Init") // It is shown some rows before any other use.
public final class RowGrids {
    public static final Scratch<RowGrids> SCRATCH = Scratch.of(RowGrids::new);

    private LiveLevel level;
    private int[] classes;
    private float[] slopes;
    private float[] radii;
    private int known;
    private @Nullable NavGrid grid;

    private RowGrids() {}

    public RowGrids show(LiveLevel live, Rows rows) {
        level = live;
        classes = rows.read(AgentClass.NAME);
        slopes = rows.read(AgentClass.MAX_SLOPE);
        radii = rows.read(Body.RADIUS);
        grid = null;
        return this;
    }

    public @Nullable NavGrid of(int row) {
        if (grid == null
                || classes[row] != classes[known]
                || slopes[row] != slopes[known]
                || radii[row] != radii[known]) {
            known = row;
            grid = level.gridFor(classes[row], slopes[row], radii[row]);
        }
        return grid;
    }
}
