package dev.tactus.components.perception;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** A {@link Team} that an observer notices. One without any notices every team but its own. */
public record Notices(Symbol team) {
    public static final ListComponent<Notices> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.notices", Notices.class, 4);
    public static final IntField TEAM = LIST.intField("team");

    public Notices(String team) {
        this(Symbol.of(team));
    }
}
