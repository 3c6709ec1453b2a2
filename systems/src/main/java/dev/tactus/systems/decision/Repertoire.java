package dev.tactus.systems.decision;

import dev.tactus.components.decision.DecisionTable;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;

/** The world's decisions, prepared for ticks. */
record Repertoire(DecisionTable table) implements Resettable {
    static final Resource<Repertoire> RESOURCE = Resource.cache("tactus.repertoire", Repertoire.class);

    @Override
    public void reset() {
        // It depends on an asset alone.
    }
}
