package dev.tactus.ecs;

import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.debug.Explanation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The latest reasons that a world's systems gave, in an order that does not depend on threads. A restore empties it. */
public interface ReasonLog extends Subscription {
    /** Hears of reasons. It must not use the world. */
    @FunctionalInterface
    interface Visitor {
        /** Returns what takes this reason's values, or null to pass over them. */
        Reason.@Nullable Values reason(long tick, long entity, Reason reason);
    }

    /** Those about one entity, oldest first. */
    List<Explanation> about(long entity);

    List<Explanation> all();

    /** Goes through all, oldest first, without allocating. */
    void visit(Visitor visitor);

    void clear();
}
