package dev.tactus.systems.study;

import dev.tactus.components.level.Vertex;
import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.study.CountingArea;
import dev.tactus.components.study.CountingLine;
import dev.tactus.components.study.Journey;
import dev.tactus.components.study.Sink;
import dev.tactus.ecs.Metric;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.navigation.NavigationPlugin;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;

/** What a study of a crowd measures with: {@link Sink}s, {@link CountingLine}s, {@link CountingArea}s and each walker's {@link Journey}. */
public final class StudyPlugin implements Plugin {
    private static final Metric EXITS =
            Metric.named("exits").of(Metric.Kind.COUNT).meaning("The walkers that sinks have removed");
    private static final Metric TRAVEL_TIME = Metric.named("travelTime")
            .meaning("The mean seconds from a walker's start to a sink")
            .better(Metric.Better.LOWER);

    public StudyPlugin() {}

    @Override
    public String name() {
        return "study";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(Sink.TYPE, CountingLine.TYPE, CountingArea.TYPE, Journey.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new NavigationPlugin());
    }

    @Override
    public List<Overlay> overlays(World world) {
        return StudyDisplay.overlays();
    }

    @Override
    public void configure(ScenarioContext scenario) {
        scenario.checkEntities(world -> entity -> faultOf(world, entity));
    }

    @Override
    public void install(WorldBuilder world) {
        world.implies(Walker.TYPE, Journey.TYPE, PreviousPosition.TYPE)
                .implies(Sink.TYPE, Zone.TYPE, Vertex.LIST)
                .implies(CountingLine.TYPE, Position.TYPE)
                .implies(CountingArea.TYPE, Position.TYPE)
                .system(
                        "study.arm",
                        Phase.INPUT,
                        access -> access.with(Sink.TYPE).writes(Zone.TYPE),
                        SinkSystem::arm)
                .system(
                        "study.footprints",
                        Phase.NAVIGATE,
                        access -> access.reads(Position.TYPE).writes(PreviousPosition.TYPE),
                        PreviousPosition::leave)
                .system(
                        "study.journeys",
                        Phase.REACT,
                        access -> access.reads(Velocity.TYPE).writes(Journey.TYPE),
                        StudyPlugin::travel)
                .system("study.count", Phase.REACT, new CountSystem())
                .system("study.sinks", Phase.INPUT, new SinkSystem())
                .metric(EXITS, run -> total(run, false))
                .metric(TRAVEL_TIME, run -> total(run, true) / total(run, false));
    }

    private static Optional<ScenarioContext.Fault> faultOf(World world, long entity) {
        if (world.has(entity, CountingLine.TYPE)
                && world.get(entity, CountingLine.X) == 0
                && world.get(entity, CountingLine.Z) == 0) {
            return Optional.of(new ScenarioContext.Fault(
                    CountingLine.TYPE,
                    "the counting line has no length; give the x and z from its position to its other end"));
        }
        if (world.has(entity, Sink.TYPE)
                && world.get(entity, Vertex.LIST).isEmpty()
                && world.get(entity, Zone.RADIUS) + world.get(entity, Zone.WIDTH) == 0) {
            return Optional.of(new ScenarioContext.Fault(
                    Sink.TYPE, "the sink has no area; put it on a zone, as \"with: {sink: {}}\""));
        }
        return Optional.empty();
    }

    private static void travel(Rows rows, Tick tick) {
        double[] seconds = rows.write(Journey.SECONDS);
        double[] metres = rows.write(Journey.METRES);
        float[] x = rows.read(Velocity.X);
        float[] z = rows.read(Velocity.Z);
        for (int row = rows.from(); row < rows.to(); row++) {
            seconds[row] += tick.seconds();
            metres[row] += Vector2f.length(x[row], z[row]) * tick.seconds();
        }
    }

    /** Over all sinks: the walkers, or the seconds of their journeys. */
    private static double total(World run, boolean seconds) {
        double total = 0;
        for (Cursor rows = run.query(SinkSystem.SINKS); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) {
                total += rows.read(Sink.REMOVED)[row] * (seconds ? rows.read(Sink.MEAN_SECONDS)[row] : 1);
            }
        }
        return total;
    }
}
