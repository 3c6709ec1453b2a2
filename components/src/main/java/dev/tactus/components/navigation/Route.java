package dev.tactus.components.navigation;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;

/** How a {@link Walker} is getting on, as of the last tick. Navigation writes it. */
public record Route(Status status) {
    public static final Component<Route> TYPE = Component.of(MethodHandles.lookup(), "tactus.route", Route.class);

    /** The ordinal of the {@link Status}. */
    public static final IntField STATUS = TYPE.intField("status");

    /** The stages of a trip. */
    public enum Status {
        /** It has no goal. Setting this on a walker that has one plans the route again. */
        IDLE,
        /** It stands and waits for its search, which a small budget can stretch over many ticks. */
        PENDING,
        WALKING,
        ARRIVED,
        /** The walker or its goal is in a wall, no way joins them, or its body is wider than a cell. */
        UNREACHABLE
    }
}
