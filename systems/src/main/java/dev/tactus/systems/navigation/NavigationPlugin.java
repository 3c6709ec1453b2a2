package dev.tactus.systems.navigation;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.NavigationSettings;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.Setup;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.systems.motion.MotionPlugin;
import dev.tactus.systems.path.NavGrid;
import java.util.List;

/**
 * Takes each {@link Walker} to its {@link Goal} on the world's {@link GridMap}.
 *
 * <p>Its metrics are {@code arrivals}; {@code waitingRate}, the share of walker-ticks spent without a path; and
 * {@code pathExpansions}, the search work done.
 */
public final class NavigationPlugin implements Plugin {
    public NavigationPlugin() {}

    @Override
    public String name() {
        return "navigation";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(NavigationSettings.TYPE, Walker.TYPE, Goal.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new MotionPlugin());
    }

    @Override
    public void install(WorldBuilder world) {
        world.implies(Walker.TYPE, Velocity.TYPE, Body.TYPE, Route.TYPE, Corner.LIST, Trip.TYPE)
                .resourceFrom(NavGrid.RESOURCE, setup -> new NavGrid(setup.resource(GridMap.RESOURCE)))
                .resourceFrom(Searches.RESOURCE, NavigationPlugin::searches)
                .resource(Totals.RESOURCE, new Totals())
                .system("navigation.request", Phase.NAVIGATE, new RequestSystem())
                .system("navigation.search", Phase.NAVIGATE, new SearchSystem())
                .system("navigation.deliver", Phase.NAVIGATE, new DeliverSystem())
                .system("navigation.follow", Phase.MOVE, new FollowSystem())
                .system("navigation.count", Phase.REACT, new CountSystem())
                .metric("arrivals", run -> (double) run.read(Totals.RESOURCE).arrivals)
                .metric("waitingRate", run -> run.read(Totals.RESOURCE).waitingRate())
                .metric("pathExpansions", run -> (double) run.read(Totals.RESOURCE).expansions);
    }

    private static Searches searches(Setup setup) {
        return new Searches(
                setup.resource(NavGrid.RESOURCE),
                setup.settings(NavigationSettings.TYPE),
                setup.reserved(Trip.WALKERS));
    }
}
