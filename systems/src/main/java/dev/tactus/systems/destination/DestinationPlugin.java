package dev.tactus.systems.destination;

import dev.tactus.components.intent.Behaviour;
import dev.tactus.components.intent.Intents;
import dev.tactus.components.level.Zone;
import dev.tactus.components.navigation.Bound;
import dev.tactus.components.navigation.Destination;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.navigation.NavigationPlugin;
import dev.tactus.systems.navigation.RouteTimer;
import java.util.List;

/** Sends each walker with {@link Destination}s to the quickest of them, and has it think again as queues form and ways close. */
public final class DestinationPlugin implements Plugin {
    public static final Behaviour DESTINATION = Behaviour.of("destination", Bound.TYPE, 38);

    public DestinationPlugin() {}

    @Override
    public String name() {
        return "destinations";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(Destination.LIST, Bound.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new NavigationPlugin());
    }

    @Override
    public void install(WorldBuilder world) {
        DESTINATION.install(world);
        world.implies(Destination.LIST, Bound.TYPE)
                .resourceFrom(ChooseSystem.TIMER, setup -> new RouteTimer(setup, ChooseSystem.WALKERS))
                .system("destinations.choose", Phase.DECIDE, new ChooseSystem())
                .system("destinations.enter", Phase.DECIDE, new EnterSystem())
                .system(
                        "destinations.go",
                        Phase.DECIDE,
                        access -> Intents.declare(access).reads(Bound.TYPE).looksUp(Zone.TYPE),
                        DestinationPlugin::go);
    }

    private static void go(Rows rows, Tick tick) {
        Intents intents = Intents.of(tick, rows, DESTINATION);
        long[] destinations = rows.read(Bound.DESTINATION);
        for (int row = rows.from(); row < rows.to(); row++) {
            float reach = rows.read(Bound.REACH)[row];
            if (!tick.isAlive(destinations[row])) intents.withdraw(row);
            else if (tick.has(destinations[row], Zone.TYPE)) {
                intents.goTo(
                        row, rows.read(Bound.X)[row], rows.read(Bound.Y)[row], rows.read(Bound.Z)[row], reach, false);
            } else intents.follow(row, destinations[row], reach);
        }
    }
}
