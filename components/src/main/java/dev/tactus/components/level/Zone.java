package dev.tactus.components.level;

import dev.tactus.components.motion.Body;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;

/**
 * An area around an entity's position. It is a polygon if the entity has three {@link Vertex} items or more, or else a
 * circle if it has a radius, or else a rectangle. Spawn, move, change or despawn it at any time: that takes effect at the
 * start of the next tick.
 *
 * @param cost for a costly zone, how many metres elsewhere a metre in it is worth. It is rounded to eighths
 * @param trigger whether agents that cross its edge cause {@link ZoneEntered} and {@link ZoneLeft}
 * @param on whether it has any effect
 * @param height how far up from its position it reaches. With 0, it is on every storey
 */
public record Zone(
        @Editable(category = "Zone") Rule rule,

        @Range(min = 0, max = 1e7) @Unit("m") @Editable(category = "Zone", max = 200)
        float radius,

        @Range(min = 0, max = 1e7) @Unit("m") @Editable(category = "Zone", max = 400)
        float width,

        @Range(min = 0, max = 1e7) @Unit("m") @Editable(category = "Zone", max = 400)
        float depth,

        @Default("1") @Range(min = 1, max = 100) @Editable(category = "Zone")
        float cost,

        boolean trigger,

        @Default("true") @Editable(category = "Zone", order = -1)
        boolean on,

        @Range(min = 0, max = 1e7) @Unit("m") @Editable(category = "Zone", max = 50)
        float height) {
    public static final Component<Zone> TYPE = Component.of(MethodHandles.lookup(), "tactus.zone", Zone.class);
    public static final IntField RULE = TYPE.intField("rule");
    public static final FloatField RADIUS = TYPE.floatField("radius");
    public static final FloatField WIDTH = TYPE.floatField("width");
    public static final FloatField DEPTH = TYPE.floatField("depth");
    public static final FloatField COST = TYPE.floatField("cost");
    public static final BooleanField TRIGGER = TYPE.booleanField("trigger");
    public static final BooleanField ON = TYPE.booleanField("on");
    public static final FloatField HEIGHT = TYPE.floatField("height");

    /** In metres: an overlap that does not count, as of a zone that is a storey high with the floor above. */
    private static final float FLUSH = 0.05f;

    /** What a zone means for the agents that it applies to. */
    public enum Rule {
        /** Nothing, as for a mere trigger. */
        NONE,
        /** They stay inside the zones that allow them, if there are any. */
        ALLOWED,
        /** They stay outside. */
        EXCLUDED,
        /** They cross it only where that is cheaper than going round. */
        COSTLY,
        /** It blocks every class, and sight. */
        WALL,
        /** It takes away the map's own walls, for every class and for sight. */
        FLOOR,
        /** It has no ground. Routes go round it, and runners fall in. */
        PIT
    }

    /** On every storey. */
    public Zone(Rule rule, float radius, float width, float depth, float cost, boolean trigger, boolean on) {
        this(rule, radius, width, depth, cost, trigger, on, 0);
    }

    /** Whether one with this bottom and height has a bearing on a body that stands at a height. */
    public static boolean reaches(float bottom, float height, float feet) {
        return height == 0 || (feet < bottom + height - FLUSH && feet + Body.USUAL_HEIGHT > bottom + FLUSH);
    }

    /** The radius is in metres. */
    public static Zone circle(Rule rule, float radius) {
        return new Zone(rule, radius, 0, 0, 1, false, true);
    }

    /** Along the axes and about its position, in metres. */
    public static Zone rectangle(Rule rule, float width, float depth) {
        return new Zone(rule, 0, width, depth, 1, false, true);
    }
}
