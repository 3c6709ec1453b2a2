package dev.tactus.ecs;

import dev.tactus.ecs.debug.Explanation;
import java.util.List;

/** The latest reasons that a world's systems gave, in an order that does not depend on threads. A restore empties it. */
public interface ReasonLog extends Subscription {
    /** Those about one entity, oldest first. */
    List<Explanation> about(long entity);

    List<Explanation> all();

    void clear();
}
