package dev.tactus.components.patrol;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An input that changes one point of a patrol path. It does nothing if there is no such point, or no room for another. */
public record EditPath(
        @EntityRef long path, Edit edit, @Range(min = 0) int index, Waypoint point) {
    public static final EventType<EditPath> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.editPath", EditPath.class);
    public static final LongField PATH = TYPE.longField("path");
    public static final IntField EDIT = TYPE.intField("edit");
    public static final IntField INDEX = TYPE.intField("index");

    /** What becomes of the point at the index. */
    public enum Edit {
        /** It gets the new point's place, and keeps the rest. */
        MOVE,
        REPLACE,
        /** The new point goes before it. */
        INSERT,
        REMOVE,
        /** A copy of it gets the new point's place, and goes before or after it, whichever makes the shorter path. A path without points gets the new one. */
        COPY,
        /** It keeps its place, and gets the new point's radius, pause and deviation. */
        ADJUST
    }
}
