package dev.tactus.systems.rules.runtime;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Tick;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/** The entities that rules have despawned in this phase. They are still in their tables, and no rule sees them. */
public final class PendingDespawns implements Resettable {
    public static final Resource<PendingDespawns> RESOURCE = Resource.cache("tactus.doomed", PendingDespawns.class);

    private long[] byIndex;
    private long lastTick = -1;

    public PendingDespawns(int reserve) {
        byIndex = new long[reserve + 1];
    }

    boolean hasAny(Tick tick) {
        return lastTick == tick.number();
    }

    void add(long entity, Tick tick) {
        lastTick = tick.number();
        byIndex = LongArrays.grow(byIndex, Entities.index(entity) + 1);
        byIndex[Entities.index(entity)] = entity;
    }

    boolean has(long entity) {
        return Entities.index(entity) < byIndex.length && byIndex[Entities.index(entity)] == entity;
    }

    @Override
    public void reset() {
        Arrays.fill(byIndex, Entities.NONE);
    }
}
