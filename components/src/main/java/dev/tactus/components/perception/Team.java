package dev.tactus.components.perception;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** Makes an entity noticeable, to the observers whose {@link Notices} name its team. */
public record Team(Symbol name) {
    public static final Component<Team> TYPE = Component.of(MethodHandles.lookup(), "tactus.team", Team.class);
    public static final IntField NAME = TYPE.intField("name");

    public Team(String name) {
        this(Symbol.of(name));
    }

    /** The bit of a team's members in the neighbour index. Teams can share one. The lowest is for those without a team. */
    public static long groupOf(int name) {
        return 2L << Math.floorMod(name, Long.SIZE - 1);
    }
}
