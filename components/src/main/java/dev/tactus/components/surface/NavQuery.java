package dev.tactus.components.surface;

import dev.tactus.components.map.Ground;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import java.util.List;
import org.joml.Vector2f;

/**
 * Questions about the level, with its zones and solids as of the start of the tick. Any number of threads can ask at once,
 * and no answer allocates. A place is in metres, and its y picks one of several surfaces above each other. A method that
 * fills in a {@link Location} returns false if it finds none.
 */
public interface NavQuery extends Ground, Resettable {
    /** The level plugin provides it. */
    Resource<NavQuery> RESOURCE = Resource.cache("tactus.nav", NavQuery.class);

    /** Is told of straight pieces of wall, on the ground. */
    @FunctionalInterface
    interface WallSink {
        void wall(float x0, float z0, float x1, float z1);
    }

    /** The size of the smallest detail that routes heed. */
    float resolution();

    /** Whether the level has room for such a body at all. Ask it when a world is built, and no tick has to prepare for one. */
    boolean admits(Mover mover);

    /** This very place, if the body can walk from there. */
    boolean locate(Mover mover, float x, float y, float z, Location into);

    /** The nearest place with room for the body, for a place that has none. */
    boolean nearest(Mover mover, float x, float y, float z, Location into);

    /** Whether some route joins two locations. It takes no search. */
    boolean connects(Mover mover, Location from, Location to);

    /** Of the places that the body can get to, the nearest to a point. */
    boolean nearestReachable(Mover mover, Location from, float x, float y, float z, Location into);

    /** Another place that the body can get to, each as likely. The same random bits give the same one. */
    boolean randomReachable(Mover mover, Location from, long bits, Location into);

    /** Whether a disc of this radius stays where the mover may be, all along a line on the surface. */
    boolean isClear(Mover mover, float x, float y, float z, float toX, float toZ, float radius);

    /** Whether the whole body may be at a place. */
    default boolean fits(Mover mover, float x, float y, float z) {
        return isClear(mover, x, y, z, x, z, mover.radius());
    }

    /** The height at which a straight walk ends. It stays on the stairs that it takes, whatever lies above or below them. */
    default float heightAfter(float x, float y, float z, float toX, float toZ) {
        return heightAt(toX, y, toZ);
    }

    /** The height of the first part of the map above a point, within a distance. Without one, it is infinity. */
    default float ceilingAt(float x, float y, float z, float distance) {
        return Float.POSITIVE_INFINITY;
    }

    /** Cuts a move short, in place, so that the body slides along what is in its way. Its y is the move's z. */
    void move(Mover mover, float x, float y, float z, Vector2f by);

    /** Tells of the edges of where the mover may be that face a place, within a distance of it. It may tell of more. */
    void walls(Mover mover, float x, float y, float z, float distance, WallSink sink);

    /** How much of a line lies before the first wall or solid, from 0 to 1, or infinity. A solid that holds an end does not count. */
    double ray(float x0, float y0, float z0, float x1, float y1, float z1);

    /** Like {@link #ray}, through all solids. */
    double rayToWalls(float x0, float y0, float z0, float x1, float y1, float z1);

    /** Whether a {@link #ray} meets nothing. It is the same both ways round. */
    boolean isVisible(float x0, float y0, float z0, float x1, float y1, float z1);

    boolean isPit(float x, float y, float z);

    /** The rise of the surface for each metre on the level, in its steepest direction. */
    float slopeAt(float x, float y, float z);

    /** How many metres elsewhere a metre here is worth to the mover. */
    float costAt(Mover mover, float x, float y, float z);

    boolean hasZones();

    /** Whether the body reaches into a zone that excludes it, or out of all that allow it, by their true shapes. */
    boolean forbids(Mover mover, float x, float y, float z);

    /** Takes a point by its shares of the box round a zone, and returns whether that lies in the zone. The surface is left as it is. */
    boolean pointIn(long zone, float across, float down, Location into);

    /** Whether a body with its feet at a place is in a zone. It is in none that is off or gone. */
    boolean isIn(long zone, float x, float y, float z);

    /** Whether any zone came, went or changed at the start of this tick. */
    boolean wasEdited();

    /** Whether those edits may have opened a way to the mover. */
    boolean mayHaveOpened(Mover mover);

    /** Whether they may have changed the mover's ground or costs within a distance of a line. */
    boolean touches(Mover mover, float x0, float z0, float x1, float z1, float distance);

    /** For set-up. It reserves room for searches by these movers. */
    RouteSearch newSearch(List<Mover> movers);

    /** For set-up. It reserves room for this many metres each way. */
    RouteField newField(float range);
}
