package dev.tactus.components.patrol;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * A walker that visits the {@link Waypoint}s of a path in turn.
 *
 * @param path without one, it takes the path that has the nearest point
 * @param index of the point that it is going to, or waiting at
 */
public record Patrol(
        @EntityRef(linked = true) long path,

        @Default("loop") @Editable(category = "Movement", subCategory = "Patrol", label = "At the end")
        End end,

        @Range(min = 0) int index,

        @Editable(category = "Movement", subCategory = "Patrol")
        boolean backwards) {
    public static final Component<Patrol> TYPE = Component.of(MethodHandles.lookup(), "tactus.patrol", Patrol.class);
    public static final LongField PATH = TYPE.longField("path");
    public static final IntField END = TYPE.intField("end");
    public static final IntField INDEX = TYPE.intField("index");
    public static final BooleanField BACKWARDS = TYPE.booleanField("backwards");

    /** What it does after the last point. */
    public enum End {
        STOP,
        BACK,
        LOOP
    }

    /** From the first point. */
    public Patrol(long path, End end) {
        this(path, end, 0, false);
    }
}
