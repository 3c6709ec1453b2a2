package dev.tactus.net.server;

import dev.tactus.components.motion.Teleport;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.net.internal.frame.ComponentCells;
import dev.tactus.net.internal.frame.FrameEvents;
import dev.tactus.net.internal.frame.Interest;
import dev.tactus.net.internal.frame.ReplicationFrame;
import dev.tactus.net.model.Broadcast;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.ReplicationSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The replication frame and the interest selection, which all servers of a world share. */
final class SharedReplication implements Resettable {
    static final Resource<SharedReplication> RESOURCE =
            Resource.observer("tactus.replication", SharedReplication.class);

    private static final float KEEP = 1.1f;

    final ReplicationSettings settings;
    final NetTypes types;
    final ReplicationFrame frame;
    final FrameEvents events;
    final Interest interest;
    final List<ReplicaServer> servers = new ArrayList<>();

    /** The peers of all servers that have joined, by subject. */
    final Map<String, Peer> connected = new HashMap<>();

    /** How many connections all servers have had. */
    long opened;

    int maxHigh;
    float highRadius;
    float lowRadius;
    float lowInterval;
    boolean spread;

    /** Whether the world's state may have come from a snapshot since a server last looked. */
    boolean loaded = true;

    /** Those of whom the world has been told, and whether a restore has left it believing the same. */
    final List<Peer> joined = new ArrayList<>();

    boolean knowsWhoIsThere;

    SharedReplication(
            ReplicationSettings settings,
            NetTypes types,
            List<ComponentCells> components,
            int capacity,
            boolean storeys) {
        this.settings = settings;
        this.types = types;
        events = new FrameEvents(types.ofKind(Broadcast.class));
        frame = new ReplicationFrame(components, settings.precision(), capacity);
        interest = new Interest(capacity, settings.maxKnown(), KEEP, storeys);
        Priorities first = settings.priorities();
        maxHigh = first.maxHigh();
        highRadius = first.highRadius();
        lowRadius = first.lowRadius();
        lowInterval = first.lowInterval();
        spread = first.spread();
    }

    Priorities priorities() {
        return new Priorities(maxHigh, highRadius, lowRadius, lowInterval, spread);
    }

    @Override
    public void reset() {
        frame.noteRestore();
        knowsWhoIsThere = false;
        loaded = true;
    }

    void capture(Tick tick) {
        retune(tick);
        if (servers.isEmpty()) {
            return;
        }
        int capacity = frame.capacity();
        frame.capture(tick, tick.number() + 1);
        if (frame.capacity() > capacity) {
            tick.reportGrowth("replication frame", frame.capacity());
        }
        Events teleports = tick.events(Teleport.TYPE);
        for (int i = 0; i < teleports.size(); i++) frame.noteJump(teleports.read(Teleport.ENTITY)[i]);
        events.capture(tick, frame);
        interest.index(frame);
        for (int i = 0; i < servers.size(); i++) servers.get(i).lanes.arrange(frame.number);
    }

    void write(int lane) {
        for (int i = 0; i < servers.size(); i++) servers.get(i).lanes.write(lane);
    }

    void send() {
        for (int i = 0; i < servers.size(); i++) servers.get(i).send();
    }

    private void retune(Tick tick) {
        Events inputs = tick.events(Priorities.TYPE);
        int last = inputs.size() - 1;
        if (last >= 0) {
            maxHigh = inputs.read(Priorities.MAX_HIGH)[last];
            highRadius = inputs.read(Priorities.HIGH_RADIUS)[last];
            lowRadius = inputs.read(Priorities.LOW_RADIUS)[last];
            lowInterval = inputs.read(Priorities.LOW_INTERVAL)[last];
            spread = inputs.read(Priorities.SPREAD)[last];
        }
        interest.setRule(maxHigh, highRadius, lowRadius, tick.ticksIn(lowInterval), spread);
    }
}
