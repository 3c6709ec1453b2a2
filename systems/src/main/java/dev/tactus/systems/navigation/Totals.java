package dev.tactus.systems.navigation;

import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;

/** The counts behind navigation's metrics. */
final class Totals implements State {
    static final Resource<Totals> RESOURCE = Resource.state("tactus.navigation-totals", Totals.class);

    long arrivals;
    long walkerTicks;
    long waitingTicks;
    long expansions;
    long zoneViolations;

    double waitingRate() {
        return walkerTicks == 0 ? 0 : (double) waitingTicks / walkerTicks;
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(arrivals);
        out.writeLong(walkerTicks);
        out.writeLong(waitingTicks);
        out.writeLong(expansions);
        out.writeLong(zoneViolations);
    }

    @Override
    public void load(StateReader in) {
        arrivals = in.readLong();
        walkerTicks = in.readLong();
        waitingTicks = in.readLong();
        expansions = in.readLong();
        zoneViolations = in.readLong();
    }
}
