package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * How a file's units and axes become a world's.
 *
 * @param unit the metres of one of the file's units
 * @param height if above 0, the figure is scaled to this height instead, from its lowest joint or end site to its
 *     highest at rest
 * @param inPlace whether clips are put on the ground and on the spot, with their travel kept as their speed
 */
public record Framing(
        Axis up,
        Axis forward,

        @Default("1") @Range(min = 1e-9, max = 1e9) @Unit("m")
        float unit,

        @Range(min = 0, max = 1e9) @Unit("m") float height,
        @Default("true") boolean inPlace) {
    /** Its fields and their defaults, for files. */
    public static final Settings<Framing> TYPE = Settings.of(MethodHandles.lookup(), "tactus.framing", Framing.class);

    /** A direction in the file. */
    public enum Axis {
        /** Up is from the pelvis to the head, or else Y. Forward is what puts the left foot on the left, or else Z or -Y. */
        AUTO,
        X,
        Y,
        Z,
        MINUS_X,
        MINUS_Y,
        MINUS_Z
    }
}
