package dev.tactus.components.neighbours;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * The shape of a {@link NeighbourIndex}.
 *
 * @param cellSize the side of its cells. It affects speed alone, and is best near the usual radius of a query
 * @param wrapX the width after which x wraps round, as on a torus, or 0 for none
 * @param wrapZ the same for z
 */
public record NeighbourSettings(
        @Default("8") @Range(min = 0.001, max = 1e9) @Unit("m")
        float cellSize,

        @Range(min = 0, max = 1e9) @Unit("m") float wrapX,
        @Range(min = 0, max = 1e9) @Unit("m") float wrapZ) {
    public static final Settings<NeighbourSettings> TYPE =
            Settings.of(MethodHandles.lookup(), "tactus.neighbours", NeighbourSettings.class);
}
