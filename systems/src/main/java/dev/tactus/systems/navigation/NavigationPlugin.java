package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Arrived;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.NavigationSettings;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.SendTo;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.Metric;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.Setup;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.level.LevelPlugin;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Takes each {@link Walker} to its {@link Goal} on the world's {@link GridMap}.
 */
public final class NavigationPlugin implements Plugin {
    private static final Metric ARRIVALS =
            Metric.named("arrivals").of(Metric.Kind.COUNT).meaning("How often a walker came to the end of a route");
    private static final Metric WAITING_RATE = Metric.named("waitingRate")
            .meaning("Of the ticks in which a walker has somewhere to go, the share spent waiting for a path")
            .better(Metric.Better.LOWER);
    private static final Metric PATH_EXPANSIONS =
            Metric.named("pathExpansions").of(Metric.Kind.COUNT).meaning("The nodes that searches expanded");
    private static final Metric ZONE_VIOLATIONS = Metric.named("zoneViolations")
            .of(Metric.Kind.COUNT)
            .meaning("How often a walker moved to where a zone forbids it")
            .better(Metric.Better.LOWER);

    public NavigationPlugin() {}

    @Override
    public String name() {
        return "navigation";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(NavigationSettings.TYPE, Walker.TYPE, Goal.TYPE, SendTo.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new LevelPlugin());
    }

    @Override
    public List<Control> controls(World world) {
        return NavigationDisplay.controls();
    }

    @Override
    public List<Overlay> overlays(World world) {
        return NavigationDisplay.overlays();
    }

    @Override
    public void install(WorldBuilder world) {
        world.implies(Walker.TYPE, Velocity.TYPE, Body.TYPE, AgentClass.TYPE, Route.TYPE, Corner.LIST, Trip.TYPE)
                .resourceFrom(Searches.RESOURCE, NavigationPlugin::searches)
                .resource(Totals.RESOURCE, new Totals())
                .system("navigation.send", Phase.INPUT, new SendSystem())
                .system("navigation.zones", Phase.NAVIGATE, new ZoneReviewSystem())
                .system("navigation.goals", Phase.NAVIGATE, new GoalReviewSystem())
                .system("navigation.request", Phase.NAVIGATE, new RequestSystem())
                .system("navigation.search", Phase.NAVIGATE, new SearchSystem())
                .system("navigation.deliver", Phase.NAVIGATE, new DeliverSystem())
                .system("navigation.follow", Phase.MOVE, new FollowSystem())
                .system("navigation.ground", Phase.MOVE, new GroundSystem())
                .system("navigation.violations", Phase.REACT, new ViolationSystem())
                .system(
                        "navigation.count",
                        Phase.REACT,
                        access -> access.reads(Arrived.TYPE)
                                .reads(ViolationSystem.Violation.TYPE)
                                .writes(Totals.RESOURCE),
                        NavigationPlugin::count)
                .afterMigration(Replanning::afterMigration)
                .metric(ARRIVALS, run -> (double) run.read(Totals.RESOURCE).arrivals)
                .metric(WAITING_RATE, run -> run.read(Totals.RESOURCE).waitingRate())
                .metric(PATH_EXPANSIONS, run -> (double) run.read(Totals.RESOURCE).expansions)
                .metric(ZONE_VIOLATIONS, NavigationPlugin::violations);
    }

    private static Searches searches(Setup setup) {
        LiveLevel level = setup.resource(LiveLevel.RESOURCE);
        NavGrid largest = Stream.concat(
                        Stream.of(level.walls()),
                        setup.prefabs(Trip.WALKERS).stream().flatMap(prefab -> grids(prefab, level)))
                .max(Comparator.comparingInt(NavGrid::turningCells))
                .orElseThrow();
        return new Searches(
                () -> new PathPlanner(level, largest),
                setup.settings(NavigationSettings.TYPE),
                setup.reserved(Trip.WALKERS));
    }

    /** Asking for them makes them, so that no tick has to. */
    private static Stream<NavGrid> grids(Prefab prefab, LiveLevel level) {
        AgentClass agentClass = prefab.valueOf(AgentClass.TYPE);
        return Stream.ofNullable(level.gridFor(
                        agentClass.name().id(),
                        agentClass.maxSlope(),
                        prefab.valueOf(Body.TYPE).radius()))
                .flatMap(grid -> Stream.of(grid, level.bare(grid)));
    }

    /** They are found in the phase that counts them, so the total does not hold those of the last tick yet. */
    private static double violations(WorldView run) {
        return (double) run.read(Totals.RESOURCE).zoneViolations
                + run.events(ViolationSystem.Violation.TYPE).size();
    }

    private static void count(Tick tick) {
        Totals totals = tick.write(Totals.RESOURCE);
        totals.arrivals += tick.events(Arrived.TYPE).size();
        totals.zoneViolations += tick.events(ViolationSystem.Violation.TYPE).size();
    }
}
