package dev.tactus.scenarios.outbreak;

import dev.tactus.ecs.World;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.net.server.SimulatedServer;
import dev.tactus.net.transport.LinkConditions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A {@link Survivor} for each viewer of one world, over a simulated link. */
final class SimulatedPlayers implements Resettable {
    static final Resource<SimulatedPlayers> RESOURCE = Resource.observer("outbreak.players", SimulatedPlayers.class);

    private final LinkConditions conditions;
    private final List<Survivor> players = new ArrayList<>();
    private final List<EventAudit> audits = new ArrayList<>();
    private @Nullable SimulatedServer server;
    private long played;

    SimulatedPlayers(LinkConditions conditions) {
        this.conditions = conditions;
    }

    @Override
    public void reset() {
        // They are outside of the world, as real players are. They see it go back, and play on.
    }

    void play(World world) {
        if (played++ == 0 && !SimulatedServer.isServed(world)) server = gather(world);
        if (server == null) return;
        for (int i = 0; i < players.size(); i++) {
            if (players.get(i).client.isJoined()) audits.get(i).expect(world, played);
            players.get(i).play(1.0 / world.ticksPerSecond());
        }
        server.exchange();
    }

    double hitRate() {
        return sum(Survivor::hits) / sum(Survivor::shots);
    }

    double predictionError() {
        return sum(player -> player.predictor.meanCorrection()) / players.size();
    }

    double eventsLost() {
        long faults = 0;
        for (int i = 0; i < audits.size(); i++) faults += audits.get(i).faults();
        return (double) faults;
    }

    /** Without streams, since a console reads the metrics after each tick. */
    private double sum(ToDoubleFunction<Survivor> value) {
        double sum = 0;
        for (int i = 0; i < players.size(); i++) sum += value.applyAsDouble(players.get(i));
        return sum;
    }

    private SimulatedServer gather(World world) {
        SimulatedServer host = new SimulatedServer(world, conditions, true);
        Circuit circuit = new Circuit(world);
        while (players.size() < host.viewers()) {
            audits.add(new EventAudit());
            players.add(new Survivor(world, circuit, host.connect(), "", audits.get(players.size())));
        }
        return host;
    }
}
