package dev.tactus.systems.internal.level;

import dev.tactus.components.motion.Body;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Draws random places that a walker can reach. Before each use, set it to a row that has a position, a body and an
 * agent class. Only the constructor allocates.
 */
@SuppressWarnings("NullAway.Init") // It is pointed at a walker before any other use.
public final class RandomPlaces {
    private static final int TRIES = 16;

    /** The last place that was found, with z as its y. */
    public final Vector2f found = new Vector2f();

    private Tick tick;
    private LiveLevel level;
    private @Nullable NavGrid grid;
    private RandomStream stream;
    private long entity;
    private float body;
    private int here;

    public RandomPlaces() {}

    /** It uses the draws from 0 to 31 of the stream. */
    public RandomPlaces of(Tick now, Rows rows, int row, RandomStream draws) {
        tick = now;
        level = now.read(LiveLevel.RESOURCE);
        stream = draws;
        entity = rows.entities()[row];
        body = rows.read(Body.RADIUS)[row];
        grid = level.gridOf(rows, row);
        here = grid == null ? Cell.NONE : level.nodeOf(grid, rows, row);
        return this;
    }

    /** Evenly among the other nodes of its connected area. Each of these methods returns false if it finds none. */
    public boolean anywhere() {
        if (grid == null || grid.reachableCount(here) < 2) {
            return false;
        }
        int others = grid.reachableCount(here) - 1;
        int node = grid.reachableCell(here, tick.randomInt(stream, entity, 0, others));
        // The last node stands in for the own one.
        return take(grid, node == here ? grid.reachableCell(here, others) : node);
    }

    /** Evenly within a circle. Where little of that can be reached, it is the node nearest to the middle. */
    public boolean within(float x, float z, float radius) {
        if (grid == null || grid.reachableCount(here) == 0) {
            return false;
        }
        for (int i = 0; i < TRIES && radius > 0; i++) {
            float across = 2 * draw(2 * i) - 1;
            float down = 2 * draw(2 * i + 1) - 1;
            if (across * across + down * down <= 1
                    && isReachable(grid, found.set(x + radius * across, z + radius * down))) {
                return true;
            }
        }
        if (grid.connects(here, level.nodeNear(grid, x, z, body))) {
            found.set(x, z);
            return true;
        }
        float cellSize = level.map().cellSize();
        return take(grid, grid.nearestReachable(here, x / cellSize, z / cellSize)) && found.distance(x, z) <= radius;
    }

    /** Evenly within a zone. */
    public boolean inZone(long zone) {
        for (int i = 0; i < TRIES && grid != null; i++) {
            if (level.pointOf(zone, draw(2 * i), draw(2 * i + 1), found) && isReachable(grid, found)) {
                return true;
            }
        }
        return false;
    }

    private boolean isReachable(NavGrid on, Vector2f at) {
        return level.isClear(on, at.x, at.y, at.x, at.y, body)
                && on.connects(here, level.nodeNear(on, at.x, at.y, body));
    }

    private boolean take(NavGrid on, int node) {
        found.set(level.xOf(on, node), level.zOf(on, node));
        return node != Cell.NONE;
    }

    private float draw(int number) {
        return tick.randomFloat(stream, entity, number);
    }
}
