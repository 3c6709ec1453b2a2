package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Gives an entity a skeleton, which stands at its position and turns towards its heading.
 *
 * @param rig a name among the world's {@link Rigs}
 * @param softness the share of a limb's length over which it eases into full stretch
 * @param playbackRate multiplies the speed of all its clips
 */
public record Rigged(
        @Default("biped") Symbol rig,

        @Default("1") @Range(min = 1e-6, max = 1e6) @Editable(category = "Body", min = 0.1, max = 20)
        float scale,

        @Default("0.02") @Range(min = 0, max = 1) float softness,
        @Default("540") @Range(min = 0) @Unit("degrees/s") float turnRate,

        @Default("1") @Range(min = 0, max = 1e3) @Editable(category = "Body", max = 4)
        float playbackRate) {
    public static final Component<Rigged> TYPE = Component.of(MethodHandles.lookup(), "tactus.rigged", Rigged.class);
    public static final IntField RIG = TYPE.intField("rig");
    public static final FloatField SCALE = TYPE.floatField("scale");
    public static final FloatField SOFTNESS = TYPE.floatField("softness");
    public static final FloatField TURN_RATE = TYPE.floatField("turnRate");
    public static final FloatField PLAYBACK_RATE = TYPE.floatField("playbackRate");
}
