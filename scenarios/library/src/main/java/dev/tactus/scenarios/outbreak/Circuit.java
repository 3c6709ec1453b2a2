package dev.tactus.scenarios.outbreak;

import dev.tactus.components.map.LevelMap;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Arrived;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.systems.navigation.NavigationPlugin;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The way that the simulated players go, as a ring of points. A walker finds it, in a world of the level alone. */
final class Circuit {
    /** In metres. It keeps further from the walls than a player has to. */
    private static final float RADIUS = 0.5f;

    private static final float SPEED = 12;
    private static final int MOST_TICKS_A_LEG = 3000;

    private final List<Vector3fc> points = new ArrayList<>();

    Circuit(World game) {
        List<Position> stops = stopsOf(game);
        if (stops.isEmpty()) return;
        try (World level = World.builder()
                .resource(LevelMap.RESOURCE, game.read(LevelMap.RESOURCE))
                .plugin(new NavigationPlugin())
                .build()) {
            long scout = level.spawn(stops.get(stops.size() - 1), new Body(RADIUS), new Walker(SPEED));
            for (Position stop : stops) {
                level.set(scout, new Goal(stop.x(), stop.z()).atHeight(stop.y()));
                walk(level, scout);
            }
        }
    }

    int size() {
        return points.size();
    }

    Vector3fc point(int number) {
        return points.get(number % points.size());
    }

    int nearest(Vector3fc place) {
        int best = 0;
        for (int i = 1; i < points.size(); i++) {
            if (points.get(i).distanceSquared(place) < points.get(best).distanceSquared(place)) best = i;
        }
        return best;
    }

    private void walk(World level, long scout) {
        for (int tick = 0; tick < MOST_TICKS_A_LEG; tick++) {
            level.step();
            Position at = level.get(scout, Position.TYPE);
            points.add(new Vector3f(at.x(), at.y(), at.z()));
            if (level.events(Arrived.TYPE).size() > 0) return;
        }
    }

    private static List<Position> stopsOf(World game) {
        LongArrayList stops = new LongArrayList();
        for (Cursor rows = game.query(Query.with(Checkpoint.TYPE, Position.TYPE)); rows.next(); ) {
            stops.addElements(stops.size(), rows.entities(), rows.from(), rows.to() - rows.from());
        }
        return stops.longStream()
                .sorted()
                .mapToObj(stop -> game.get(stop, Position.TYPE))
                .toList();
    }
}
