package dev.tactus.systems.internal.level;

import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;

/** Who was in which trigger at the end of the last tick. */
final class Occupancy implements State {
    static final Resource<Occupancy> RESOURCE = Resource.workingState("tactus.occupancy", Occupancy.class);

    TriggerPairs last;
    TriggerPairs next;

    Occupancy(int reserve) {
        last = new TriggerPairs(reserve);
        next = new TriggerPairs(reserve);
    }

    void advance() {
        TriggerPairs spent = last;
        last = next;
        next = spent;
    }

    @Override
    public void save(StateWriter out) {
        out.writeInt(last.count);
        out.write(last.zones, 0, last.count);
        out.write(last.agents, 0, last.count);
    }

    @Override
    public void load(StateReader in) {
        last.count = in.readCount();
        last.reserve(last.count);
        in.read(last.zones, 0, last.count);
        in.read(last.agents, 0, last.count);
    }
}
