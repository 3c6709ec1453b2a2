package dev.tactus.net.server;

import dev.tactus.ecs.Metric;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Gives each {@link Viewer} a real client over a {@link SimulatedLink}, and measures what those are sent and what they then see. It stays away from a world that
 * has a server by its first tick. See docs/replication.md for its metrics.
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
                .afterEachTick(run -> () -> run.write(SimulatedClients.RESOURCE).attend(run));
        metric(world, cost("bytesPerUpdate", "B"), SimulatedClients::bytesPerUpdate);
        metric(world, Metric.named("payloadSaved").better(Metric.Better.HIGHER), SimulatedClients::payloadSaved);
        metric(world, cost("bytesPerSecond", "B/s"), SimulatedClients::bytesPerSecond);
        metric(world, cost("peakBytes", "B"), SimulatedClients::peakBytes);
        metric(world, cost("nearError", "m"), clients -> clients.near.meanError());
        metric(world, cost("farError", "m"), clients -> clients.far.meanError());
        metric(world, cost("nearStaleness", "s"), clients -> clients.near.meanStaleness());
        metric(world, cost("farStaleness", "s"), clients -> clients.far.meanStaleness());
        metric(world, cost("viewError", "m"), clients -> (clients.near.viewError() + clients.far.viewError()) / 2);
        metric(
                world,
                cost("missingRate", ""),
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
