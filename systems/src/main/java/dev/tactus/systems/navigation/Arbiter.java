package dev.tactus.systems.navigation;

import dev.tactus.components.intent.Behaviour;
import dev.tactus.components.intent.Behaviours;
import dev.tactus.components.intent.Intent;
import dev.tactus.components.intent.Priority;
import dev.tactus.components.intent.Resumed;
import dev.tactus.components.intent.Suspended;
import dev.tactus.components.map.Ground;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Route;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;

/** Takes orders from outside as intents, and makes the highest of a walker's intents its goal. It is a thread's scratch. */
@SuppressWarnings("NullAway.Init") // run(...) sets these fields.
final class Arbiter {

    private static final Scratch<Arbiter> SCRATCH = Scratch.of(Arbiter::new);
    private static final String TOPIC = "Intent";
    private static final Reason TAKES =
            Reason.of("tactus.intent-runs", "is moved by \"{}\" now").starting(TOPIC);
    private static final Reason SUSPENDS =
            Reason.of("tactus.intent-suspended", "suspends \"{}\", since \"{}\" comes first");
    private static final Reason RESUMES =
            Reason.of("tactus.intent-resumed", "resumes \"{}\"").starting(TOPIC);
    private static final Reason DONE =
            Reason.of("tactus.order-done", "is through with its \"{}\"").ending(TOPIC);
    private static final int ORDER = Behaviour.ORDER.name().id();
    private static final int FIRST_GOAL = Behaviour.FIRST_GOAL.name().id();
    private static final int NEW = Intent.Status.NEW.ordinal();
    private static final int RUNNING = Intent.Status.RUNNING.ordinal();
    private static final int SUSPENDED = Intent.Status.SUSPENDED.ordinal();
    private static final int GO = Intent.Kind.GO.ordinal();
    private static final int HEAD = Intent.Kind.HEAD.ordinal();
    private static final int HOLD = Intent.Kind.HOLD.ordinal();
    private static final int OPEN = Intent.Kind.OPEN.ordinal();

    private final GoalColumns goal = new GoalColumns();
    private final GoalColumns issued = new GoalColumns();
    private Tick tick;
    private Rows rows;
    private Behaviours behaviours;
    private long[] entities;
    private Lists intents;
    private int[] owners;
    private int[] kinds;
    private int[] statuses;
    private int[] holders;
    private int[] routes;
    private boolean[] direct;

    static void declare(Access access) {
        access.writes(Intent.LIST, Arbitration.TYPE, Goal.TYPE, Route.TYPE, PathState.TYPE, Corner.LIST)
                .reads(Position.TYPE)
                .optional(Priority.LIST);
        access.reads(Behaviours.RESOURCE).uses(SCRATCH).emits(Suspended.TYPE).emits(Resumed.TYPE);
    }

    static void update(Rows rows, Tick tick) {
        tick.scratch(SCRATCH).run(rows, tick);
    }

    private void run(Rows some, Tick now) {
        rows = some;
        tick = now;
        behaviours = now.read(Behaviours.RESOURCE);
        goal.show(rows, GoalColumns.OWN);
        issued.show(rows, Arbitration.ISSUED);
        entities = rows.entities();
        intents = rows.write(Intent.LIST);
        owners = intents.write(Intent.OWNER);
        kinds = intents.write(Intent.KIND);
        statuses = intents.write(Intent.STATUS);
        holders = rows.write(Arbitration.HOLDER);
        routes = rows.write(Route.STATUS);
        direct = rows.write(PathState.DIRECT);
        boolean[] ordered = rows.write(Arbitration.ORDERED);
        boolean[] begun = rows.write(Arbitration.BEGUN);
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            if (ordered[row] || !goal.isSame(issued, row)) {
                hear(row, ordered[row], ordered[row] || begun[row] ? ORDER : FIRST_GOAL);
            }
            ordered[row] = false;
            begun[row] = true;
            if (isUndisputed(row)) continue;
            dropEnded(row);
            arbitrate(row);
        }
    }

    /** The usual case, in which there is nothing to do. */
    private boolean isUndisputed(int row) {
        int at = intents.start(row);
        return intents.size(row) == 1
                && statuses[at] == RUNNING
                && kinds[at] != HEAD
                && !isFromOutside(owners[at])
                && !hasEnded(row, at);
    }

    private boolean hasEnded(int row, int at) {
        Behaviour owner = behaviours.find(owners[at]);
        return owner == null || !tick.has(entities[row], owner.component());
    }

    /** With {@code whole}, each field of the goal is meant as it is. */
    private void hear(int row, boolean whole, int owner) {
        int holder = find(row, holders[row]);
        boolean samePlace = !whole && goal.leadsAs(issued, row);
        if (!whole && !isFromOutside(holders[row])) forgetLeftovers(row);
        issued.copy(goal, row);
        if (!whole && holder >= 0 && kinds[holder] == OPEN) return;
        boolean[] merelyPaused = rows.write(Arbitration.MERELY_PAUSED);
        boolean goesOn = samePlace && merelyPaused[row] && !goal.paused[row];
        merelyPaused[row] = samePlace && goal.paused[row] && holder >= 0 && !isFromOutside(holders[row]);
        if (goesOn) remove(row, ORDER);
        else order(row, owner);
    }

    private void remove(int row, int owner) {
        int at = find(row, owner);
        if (at >= 0) intents.remove(row, at - intents.start(row));
    }

    private void order(int row, int owner) {
        remove(row, FIRST_GOAL);
        int at = find(row, owner) < 0 ? intents.add(row) : find(row, owner);
        owners[at] = owner;
        statuses[at] = NEW;
        kinds[at] = goal.paused[row] ? HOLD : GO;
        intents.write(Intent.X)[at] = goal.x[row];
        intents.write(Intent.Y)[at] = goal.y[row];
        intents.write(Intent.Z)[at] = goal.z[row];
        intents.write(Intent.TARGET)[at] = goal.target[row];
        intents.write(Intent.REACH)[at] = goal.reach[row];
        intents.write(Intent.SIGHT)[at] = goal.sight[row];
    }

    /** Who sets only a place does not mean the pause or the height that a behaviour has left there. */
    private void forgetLeftovers(int row) {
        if (goal.leadsAs(issued, row)) return;
        if (issued.paused[row]) goal.paused[row] = false;
        if (goal.y[row] == issued.y[row]) goal.y[row] = Ground.LOWEST;
    }

    private void dropEnded(int row) {
        long walker = rows.entities()[row];
        for (int item = intents.size(row) - 1; item >= 0; item--) {
            int at = intents.start(row) + item;
            boolean done = isFromOutside(owners[at]) && isDone(row, at);
            if (done) tick.explain(walker, DONE).symbol(owners[at]);
            if (done || hasEnded(row, at)) intents.remove(row, item);
        }
    }

    /** An order to follow an entity lasts as long as that does. */
    private boolean isDone(int row, int at) {
        return statuses[at] == RUNNING
                && kinds[at] == GO
                && (routes[row] == PathState.ARRIVED || routes[row] == PathState.UNREACHABLE)
                && !rows.read(Route.ESCAPING)[row]
                && !tick.isAlive(goal.target[row]);
    }

    private void arbitrate(int row) {
        int best = highest(row);
        if (best < 0) {
            release(row);
            return;
        }
        for (int at = intents.start(row), end = at + intents.size(row); at < end; at++) {
            if (at != best && statuses[at] != SUSPENDED) suspend(row, at, owners[best]);
        }
        if (statuses[best] != RUNNING) issue(row, best);
        steer(row, kinds[best] == HEAD && !rows.read(Route.ESCAPING)[row]);
    }

    /** Of equals, the older. */
    private int highest(int row) {
        int best = intents.size(row) == 0 ? -1 : intents.start(row);
        for (int at = best + 1, end = best + intents.size(row); at < end; at++) {
            if (behaviours.priorityOf(owners[at], rows, row) > behaviours.priorityOf(owners[best], rows, row)) {
                best = at;
            }
        }
        return best;
    }

    /** An order that is done stays the walker's goal, as it would without any behaviour. */
    private void release(int row) {
        if (!isFromOutside(holders[row])) {
            goal.paused[row] = true;
            issued.paused[row] = true;
            holders[row] = 0;
        }
        steer(row, false);
    }

    private void suspend(int row, int at, int by) {
        if (statuses[at] == RUNNING
                && intents.read(Intent.TARGET)[at] != Entities.NONE
                && intents.read(Intent.TARGET)[at] == goal.target[row]) {
            intents.write(Intent.X)[at] = goal.x[row];
            intents.write(Intent.Y)[at] = goal.y[row];
            intents.write(Intent.Z)[at] = goal.z[row];
        }
        statuses[at] = SUSPENDED;
        long walker = rows.entities()[row];
        tick.commands()
                .emit(Suspended.TYPE)
                .set(Suspended.WALKER, walker)
                .set(Suspended.BEHAVIOUR, owners[at])
                .set(Suspended.BY, by);
        tick.explain(walker, SUSPENDS).symbol(owners[at]).symbol(by);
    }

    private void issue(int row, int at) {
        long walker = rows.entities()[row];
        if (statuses[at] == SUSPENDED) {
            tick.commands().emit(Resumed.TYPE).set(Resumed.WALKER, walker).set(Resumed.BEHAVIOUR, owners[at]);
            tick.explain(walker, RESUMES).symbol(owners[at]);
        } else if (holders[row] != owners[at]) {
            tick.explain(walker, TAKES).symbol(owners[at]);
        }
        holders[row] = owners[at];
        statuses[at] = RUNNING;
        goal.paused[row] = kinds[at] != GO;
        if (kinds[at] == GO || kinds[at] == HEAD || isFromOutside(owners[at])) copyGoal(row, at);
        issued.copy(goal, row);
        // The end of the last route says nothing about this intent, even if the two lead to one place.
        if (routes[row] == PathState.ARRIVED || routes[row] == PathState.UNREACHABLE) routes[row] = PathState.IDLE;
    }

    private void copyGoal(int row, int at) {
        goal.x[row] = intents.read(Intent.X)[at];
        goal.y[row] = intents.read(Intent.Y)[at];
        goal.z[row] = intents.read(Intent.Z)[at];
        goal.target[row] = intents.read(Intent.TARGET)[at];
        goal.reach[row] = intents.read(Intent.REACH)[at];
        goal.sight[row] = intents.read(Intent.SIGHT)[at];
    }

    /** A straight line is a route like any other, which no search has tested. */
    private void steer(int row, boolean straight) {
        if (direct[row] && !straight) routes[row] = PathState.IDLE;
        direct[row] = straight;
        if (!straight) return;
        routes[row] = PathState.WALKING;
        rows.write(PathState.CORNER)[row] = 1;
        Lists corners = rows.write(Corner.LIST);
        corners.resize(row, 2);
        corners.write(Corner.X)[corners.start(row)] = rows.read(Position.X)[row];
        corners.write(Corner.Z)[corners.start(row)] = rows.read(Position.Z)[row];
        corners.write(Corner.X)[corners.start(row) + 1] = goal.x[row];
        corners.write(Corner.Z)[corners.start(row) + 1] = goal.z[row];
    }

    private static boolean isFromOutside(int owner) {
        return owner == ORDER || owner == FIRST_GOAL;
    }

    private int find(int row, int owner) {
        for (int at = intents.start(row), end = at + intents.size(row); at < end; at++) {
            if (owners[at] == owner) return at;
        }
        return -1;
    }
}
