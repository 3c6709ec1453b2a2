package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.OwnMotion;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Formerly;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import java.lang.invoke.MethodHandles;
import java.util.List;

/**
 * Navigation's own notes on a walker.
 *
 * @param goalX the goal that the route was planned for
 * @param goalZ its other coordinate
 * @param terms a digest of all else that the route was planned for
 * @param corner the corner that the walker is heading for
 * @param complete whether the last corner is the end of the trip
 * @param exit whether the route is a way out of where the walker may not be
 * @param stale whether it needs a request in this tick
 * @param queued whether a request of the walker's is in the queue or in a lane
 * @param announced whether its arrival at this goal has been told, so that coming back or keeping up is no new one
 * @param nearest for one that is held up, how near it has been to its corner, and {@code waited} for how many seconds it has got no nearer
 * @param direct whether its route is a straight line that a behaviour has given it
 * @param retries how often it has set out again for a goal that it was waiting for, since it last found that taken
 *
 */
@Working
record PathState(
        float goalX,
        float goalZ,
        int terms,
        int corner,
        boolean complete,
        boolean exit,
        boolean stale,
        boolean queued,
        @Formerly("tagging") boolean announced,
        float nearest,
        float waited,
        @Default("-1e9") float goalY,
        boolean direct,
        int retries) {
    static final Component<PathState> TYPE = Component.of(MethodHandles.lookup(), "tactus.trip", PathState.class);
    static final FloatField GOAL_X = TYPE.floatField("goalX");
    static final FloatField GOAL_Z = TYPE.floatField("goalZ");
    static final IntField TERMS = TYPE.intField("terms");
    static final IntField CORNER = TYPE.intField("corner");
    static final BooleanField COMPLETE = TYPE.booleanField("complete");
    static final BooleanField EXIT = TYPE.booleanField("exit");
    static final BooleanField STALE = TYPE.booleanField("stale");
    static final BooleanField ANNOUNCED = TYPE.booleanField("announced");
    static final BooleanField DIRECT = TYPE.booleanField("direct");
    static final FloatField GOAL_Y = TYPE.floatField("goalY");
    static final FloatField NEAREST = TYPE.floatField("nearest");
    static final FloatField WAITED = TYPE.floatField("waited");
    static final BooleanField QUEUED = TYPE.booleanField("queued");

    static final IntField RETRIES = TYPE.intField("retries");

    /** The entities that navigation moves. */
    static final Query WALKERS = Query.with(
                    Walker.TYPE, Position.TYPE, Body.TYPE, AgentClass.TYPE, Route.TYPE, Corner.LIST, TYPE)
            .optional(Goal.TYPE, OwnMotion.TYPE)
            .without(Carried.TYPE);

    static final int IDLE = Route.Status.IDLE.ordinal();
    static final int PENDING = Route.Status.PENDING.ordinal();
    static final int WALKING = Route.Status.WALKING.ordinal();
    static final int ARRIVED = Route.Status.ARRIVED.ordinal();
    static final int UNREACHABLE = Route.Status.UNREACHABLE.ordinal();

    /** Whether the entity is still one of {@link #WALKERS}, and has a use for a route. */
    static boolean isWaiting(WorldView world, long entity) {
        List<ComponentType<?>> needed = WALKERS.required();
        for (int i = 0; i < needed.size(); i++) {
            if (!world.has(entity, needed.get(i))) {
                return false;
            }
        }
        return world.get(entity, Route.STATUS) != IDLE
                && !world.has(entity, Carried.TYPE)
                && !world.get(entity, DIRECT);
    }

    /** Notes that the entity's request is over, if the entity is still there to care. */
    static void dequeue(WorldView world, long entity) {
        if (world.has(entity, TYPE)) {
            world.set(entity, QUEUED, false);
        }
    }

    static boolean isAloft(Rows rows, int row) {
        return rows.has(Carried.TYPE) || (rows.has(OwnMotion.TYPE) && rows.read(OwnMotion.ALOFT)[row]);
    }

    static boolean hasGoal(Rows rows, int row) {
        return rows.has(Goal.TYPE) && !rows.read(Goal.PAUSED)[row];
    }

    static int terms(float radius, int agentClass, float maxSlope, float reach, boolean sight, int unreachable) {
        int odd = 0x9E3779B9;
        int body = (Float.floatToIntBits(radius) * odd + agentClass) * odd;
        int rules = (Integer.rotateLeft(body, 13) + Float.floatToIntBits(maxSlope)) * odd
                + (sight ? 1 : 0)
                + 2 * unreachable;
        return Integer.rotateLeft(rules * odd, 13) + Float.floatToIntBits(reach);
    }
}
