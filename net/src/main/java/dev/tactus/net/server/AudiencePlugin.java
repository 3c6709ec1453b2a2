package dev.tactus.net.server;

import dev.tactus.ecs.Metric;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Gives each {@link Viewer} a real client over a {@link SimulatedLink}, and measures what those are sent and what they then see. It stays away from a world that
 * has a server by its first tick.
 */
public final class AudiencePlugin implements Plugin {
    public AudiencePlugin() {}

    @Override
    public String name() {
        return "audience";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(LinkConditions.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new ReplicationPlugin());
    }

    @Override
    public void install(WorldBuilder world) {
        world.resourceFrom(
                        SimulatedClients.RESOURCE, setup -> new SimulatedClients(setup.settings(LinkConditions.TYPE)))
                .system(
                        "audience.poll",
                        Phase.REPLICATE,
                        access -> access.writes(SimulatedClients.RESOURCE).before(ReplicationPlugin.WRITE),
                        tick -> tick.write(SimulatedClients.RESOURCE).poll())
                .afterEachTick(run -> () -> run.write(SimulatedClients.RESOURCE).attend(run));
        declareMetrics(world);
    }

    private static void declareMetrics(WorldBuilder world) {
        metric(
                world,
                cost("bytesPerUpdate", "B").meaning("The payload for each update, with enters and leaves paid for"),
                SimulatedClients::bytesPerUpdate);
        metric(
                world,
                Metric.named("payloadSaved")
                        .meaning(
                                "The share of the payload that is saved, against every position within lowRadius in every tick. Headers do not count")
                        .better(Metric.Better.HIGHER),
                SimulatedClients::payloadSaved);
        metric(
                world,
                cost("bytesPerSecond", "B/s").meaning("What one client is sent, with headers"),
                SimulatedClients::bytesPerSecond);
        metric(world, cost("peakBytes", "B").meaning("The largest datagram"), SimulatedClients::peakBytes);
        metric(
                world,
                cost("nearError", "m").meaning("How far from the truth a client would draw an entity within 10 m"),
                clients -> clients.near.meanError());
        metric(
                world,
                cost("farError", "m")
                        .meaning("How far from the truth a client would draw an entity between 10 and 45 m"),
                clients -> clients.far.meanError());
        metric(
                world,
                cost("nearStaleness", "s").meaning("The age of the last update of an entity within 10 m"),
                clients -> clients.near.meanStaleness());
        metric(
                world,
                cost("farStaleness", "s").meaning("The age of the last update of an entity between 10 and 45 m"),
                clients -> clients.far.meanStaleness());
        metric(
                world,
                cost("viewError", "m")
                        .meaning("The mean of nearError and farError, with a missing entity counted as 1 m"),
                clients -> (clients.near.viewError() + clients.far.viewError()) / 2);
        metric(
                world,
                cost("missingRate", "").meaning("The share of the entities within 45 m that a client does not know"),
                clients -> (double) (clients.near.missing + clients.far.missing)
                        / (clients.near.all() + clients.far.all()));
    }

    private static void metric(WorldBuilder world, Metric metric, ToDoubleFunction<SimulatedClients> value) {
        world.observedMetric(metric, run -> value.applyAsDouble(run.read(SimulatedClients.RESOURCE)));
    }

    private static Metric cost(String name, String unit) {
        return Metric.named(name).in(unit).better(Metric.Better.LOWER);
    }
}
