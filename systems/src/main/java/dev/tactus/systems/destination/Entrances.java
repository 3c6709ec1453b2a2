package dev.tactus.systems.destination;

import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Bound;
import dev.tactus.components.surface.Location;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector2f;

/** Finds where a walker would come to a destination. It is a thread's scratch. */
final class Entrances {
    static final Scratch<Entrances> SCRATCH = Scratch.of(Entrances::new);

    private static final RandomStream INSIDE = RandomStream.named("tactus.destination-place");

    /** A zone is tried at this many places each way. */
    private static final int PLACES = 7;

    /** In metres: a random place that is this near will do. */
    private static final float NEARBY = 10;

    /** The answer. */
    final Location found = new Location();

    /** Room for the best answer so far. */
    final Location best = new Location();

    private final Mover mover = new Mover();
    private final Location from = new Location();
    private final Location place = new Location();
    private float least;

    /** For a zone, that is the nearest of some places in it that the walker can get to. Otherwise it is the entity's own. */
    void find(Rows rows, int row, long destination, Tick tick) {
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        found.set(
                tick.get(destination, Position.X),
                tick.get(destination, Position.Y),
                tick.get(destination, Position.Z),
                0);
        if (!tick.has(destination, Zone.TYPE) || !begin(rows, row, nav)) return;
        for (int down = 0; down < PLACES; down++) {
            for (int across = 0; across < PLACES; across++) {
                if (nav.pointIn(destination, (across + 0.5f) / PLACES, (down + 0.5f) / PLACES, place)) consider(nav);
            }
        }
    }

    /** Finds a random place in a zone that is not far off. */
    boolean draw(Rows rows, int row, long zone, Tick tick) {
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        if (!begin(rows, row, nav)) return false;
        long walker = rows.entities()[row];
        for (int i = 0; i < PLACES * PLACES && least > NEARBY * NEARBY; i++) {
            float across = tick.randomFloat(INSIDE, walker, 2 * i);
            float down = tick.randomFloat(INSIDE, walker, 2 * i + 1);
            if (nav.pointIn(zone, across, down, place)) consider(nav);
        }
        return least < Float.POSITIVE_INFINITY;
    }

    /** Takes the place that the walker is bound for, if that is still in its zone and can be reached. */
    boolean keep(Rows rows, int row, long zone, Tick tick) {
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        place.set(rows.read(Bound.X)[row], rows.read(Bound.Y)[row], rows.read(Bound.Z)[row], 0);
        return nav.isIn(zone, place.x, place.y, place.z) && begin(rows, row, nav) && consider(nav);
    }

    static void aimAt(float x, float y, float z, Rows rows, int row) {
        rows.write(Bound.X)[row] = x;
        rows.write(Bound.Y)[row] = y;
        rows.write(Bound.Z)[row] = z;
    }

    private boolean begin(Rows rows, int row, NavQuery nav) {
        least = Float.POSITIVE_INFINITY;
        return nav.locate(
                mover.show(rows).at(row),
                rows.read(Position.X)[row],
                rows.read(Position.Y)[row],
                rows.read(Position.Z)[row],
                from);
    }

    private boolean consider(NavQuery nav) {
        float distance = Vector2f.distanceSquared(from.x, from.z, place.x, place.z);
        if (distance >= least || !isReachable(nav)) return false;
        least = distance;
        found.set(place.x, place.y, place.z, 0);
        return true;
    }

    private boolean isReachable(NavQuery nav) {
        return nav.fits(mover, place.x, place.y, place.z)
                && nav.locate(mover, place.x, place.y, place.z, place)
                && nav.connects(mover, from, place);
    }
}
