package dev.tactus.components.navigation;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;

/**
 * How a {@link Walker} is getting on, as of the last tick. Navigation writes it.
 *
 * @param outcome where its latest route ends
 * @param escaping whether it was caught where it may not be, and is on its way out
 */
public record Route(Status status, Outcome outcome, boolean escaping) {
    public static final Component<Route> TYPE = Component.of(MethodHandles.lookup(), "tactus.route", Route.class);

    /** The ordinal of the {@link Status}. */
    public static final IntField STATUS = TYPE.intField("status");

    public static final IntField OUTCOME = TYPE.intField("outcome");
    public static final BooleanField ESCAPING = TYPE.booleanField("escaping");

    /** The stages of a trip. */
    public enum Status {
        /** It has no goal. Setting this on a walker that has one plans the route again. */
        IDLE,
        /** It stands and waits for its search, which a small budget can stretch over many ticks. */
        PENDING,
        WALKING,
        /** It is at the end of its route, whatever the {@link Outcome}. */
        ARRIVED,
        /** It gave its goal up, or has no room to move at all. */
        UNREACHABLE
    }
}
