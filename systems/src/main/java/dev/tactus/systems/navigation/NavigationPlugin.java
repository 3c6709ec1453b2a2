package dev.tactus.systems.navigation;

import dev.tactus.components.intent.Behaviour;
import dev.tactus.components.intent.Behaviours;
import dev.tactus.components.intent.Intent;
import dev.tactus.components.intent.Priority;
import dev.tactus.components.level.AgentClass;
import dev.tactus.components.map.Ground;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Arrived;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.NavigationSettings;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.SendTo;
import dev.tactus.components.navigation.Traffic;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.Metric;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.Setup;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.systems.level.LevelPlugin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Takes each {@link Walker} to its {@link Goal} by the world's {@link NavQuery}. Of the {@link Intent}s that behaviours submit, the highest becomes the goal.
 */
public final class NavigationPlugin implements Plugin {
    /** The name of the system that sets each walker's preferred velocity. One that changes that runs after it, and before {@code MotionPlugin.MOVE}. */
    public static final String FOLLOW = "navigation.follow";

    /** The name of the walkers' motor. */
    public static final String WALK = "navigation.walk";

    /** The name of the system that finds who has arrived. A motor of another kind runs before it. */
    public static final String PROGRESS = "navigation.progress";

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
        return List.of(NavigationSettings.TYPE, Walker.TYPE, Goal.TYPE, Priority.LIST, SendTo.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new LevelPlugin());
    }

    @Override
    public List<Control> controls(World world) {
        return NavigationDisplay.controls(world.read(Ground.RESOURCE).hasStoreys());
    }

    @Override
    public List<Overlay> overlays(World world) {
        return NavigationDisplay.overlays();
    }

    @Override
    public void configure(ScenarioContext scenario) {
        if (!scenario.namesIn(Priority.OF).isEmpty()) {
            scenario.checkEntities(world -> entity -> unknownBehaviour(world, entity));
        }
    }

    @Override
    public void install(WorldBuilder world) {
        Departures departures = new Departures();
        world.beforeBuild(() -> installLinks(world));
        world.implies(
                        Walker.TYPE,
                        Velocity.TYPE,
                        Body.TYPE,
                        AgentClass.TYPE,
                        Route.TYPE,
                        Corner.LIST,
                        PathState.TYPE,
                        Step.TYPE,
                        Hindrance.TYPE)
                .implies(Intent.LIST, Walker.TYPE, Goal.TYPE, Arbitration.TYPE)
                // Each behaviour has one intent at most, and an order replaces the first goal.
                .beforeBuild(() -> world.reserve(
                        Intent.LIST, 1 + world.extensions(Behaviour.ALL).size()))
                .resourceFrom(Behaviours.RESOURCE, setup -> behaviours(world, setup))
                .resourceFrom(
                        Departures.RESOURCE, setup -> departures.reserve(setup.reserved(Query.with(Position.TYPE))))
                .beforeDespawn(departures::note)
                .resourceFrom(Searches.RESOURCE, NavigationPlugin::searches)
                .beforeBuild(() -> {
                    if (!world.has(Traffic.RESOURCE)) world.resource(Traffic.RESOURCE, new NoTraffic());
                })
                .resource(Totals.RESOURCE, new Totals())
                .system("navigation.send", Phase.INPUT, new SendSystem())
                .system("navigation.zones", Phase.NAVIGATE, new ZoneReviewSystem())
                .system("navigation.arbiter", Phase.NAVIGATE, Arbiter::declare, Arbiter::update)
                .system("navigation.goals", Phase.NAVIGATE, new GoalReviewSystem())
                .system("navigation.request", Phase.NAVIGATE, new RequestSystem())
                .system("navigation.search", Phase.NAVIGATE, new SearchSystem())
                .system("navigation.deliver", Phase.NAVIGATE, new DeliverSystem())
                .system(FOLLOW, Phase.MOVE, PathFollower::declare, PathFollower::update)
                .system(WALK, Phase.MOVE, new WalkSystem())
                .system(PROGRESS, Phase.MOVE, new ProgressSystem())
                .system("navigation.violations", Phase.REACT, new ViolationSystem())
                .system(
                        "navigation.count",
                        Phase.REACT,
                        access -> access.reads(Arrived.TYPE)
                                .reads(ViolationSystem.Violation.TYPE)
                                .writes(Totals.RESOURCE),
                        NavigationPlugin::count)
                .migration(name(), 1, Arbitration::adoptGoals)
                .afterMigration(Replanning::afterMigration);
        installMetrics(world);
    }

    private static void installMetrics(WorldBuilder world) {
        world.metric(ARRIVALS, run -> (double) run.read(Totals.RESOURCE).arrivals)
                .metric(WAITING_RATE, run -> run.read(Totals.RESOURCE).waitingRate())
                .metric(PATH_EXPANSIONS, run -> (double) run.read(Totals.RESOURCE).expansions)
                .metric(ZONE_VIOLATIONS, NavigationPlugin::violations);
    }

    private static void installLinks(WorldBuilder world) {
        if (world.given(Ground.RESOURCE).filter(Ground::hasStoreys).isEmpty()) return;
        world.implies(Walker.TYPE, StoreyRoute.TYPE)
                .system("navigation.cross", Phase.MOVE, new CrossSystem())
                .system("navigation.links", Phase.MOVE, new EnterLinkSystem());
    }

    private static Searches searches(Setup setup) {
        NavQuery nav = setup.resource(NavQuery.RESOURCE);
        List<Mover> movers =
                setup.prefabs(PathState.WALKERS).stream().map(Mover::of).toList();
        return new Searches(
                () -> nav.newSearch(movers),
                setup.settings(NavigationSettings.TYPE),
                setup.reserved(PathState.WALKERS));
    }

    private static Behaviours behaviours(WorldBuilder world, Setup setup) {
        List<Behaviour> all = Stream.concat(
                        Stream.of(Behaviour.ORDER, Behaviour.FIRST_GOAL), world.extensions(Behaviour.ALL).stream())
                .toList();
        all.forEach(each -> setup.learn(each.name()));
        return new Behaviours(all);
    }

    private static Optional<ScenarioContext.Fault> unknownBehaviour(World world, long entity) {
        List<String> known = world.read(Behaviours.RESOURCE).names();
        return (world.has(entity, Priority.LIST) ? world.get(entity, Priority.LIST) : List.<Priority>of())
                .stream()
                        .map(priority -> priority.of().name())
                        .filter(name -> !known.contains(name))
                        .findFirst()
                        .map(name -> new ScenarioContext.Fault(
                                Priority.LIST,
                                "\"" + name + "\" is no behaviour of these plugins; use one of "
                                        + String.join(", ", known)));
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
