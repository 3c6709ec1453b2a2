package dev.tactus.systems.navigation;

import dev.tactus.components.map.Ground;
import dev.tactus.components.navigation.NavigationSettings;
import dev.tactus.components.surface.RouteSearch;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The queue of requests and the lanes that answer them. The oldest requests are dealt first, and one that no lane gets
 * to keeps its place, so none starves.
 */
final class Searches implements State {
    static final Resource<Searches> RESOURCE =
            Resource.workingState("tactus.searches", Searches.class, Ground.RESOURCE);

    final RequestQueue queue;
    final Lane[] lanes;

    private final int budget;
    private final int[] budgets;
    private final Lane[] dealingOrder;

    /** What became of the first entries of the queue in this tick. Null stands for one that was dropped. */
    private final @Nullable Request[] dealt;

    private int dealtCount;

    Searches(Supplier<RouteSearch> planners, NavigationSettings settings, int walkers) {
        // Twice the walkers, so that moving the entries back to the front is rare.
        queue = new RequestQueue(2 * walkers);
        lanes = new Lane[settings.lanes()];
        Arrays.setAll(lanes, i -> new Lane(planners.get()));
        budget = settings.budgetExpansions();
        budgets = new int[lanes.length];
        dealingOrder = new Lane[lanes.length];
        dealt = new Request[lanes.length * Lane.MAX_REQUESTS];
    }

    /** Deals requests round the lanes, and then the budget among those that have work. */
    void deal(WorldView world) {
        orderIdleLanesFirst();
        dealtCount = Math.min(queue.size(), dealt.length);
        for (int i = 0, next = 0; i < dealtCount; i++) {
            long walker = queue.get(i);
            Request request = PathState.isWaiting(world, walker) ? dealingOrder[next++ % lanes.length].add() : null;
            if (request == null) {
                PathState.dequeue(world, walker);
            } else {
                ask(request, world.find(walker));
            }
            dealt[i] = request;
        }
        shareBudget();
    }

    /** Any tick thread, each with a lane of its own. */
    void work(int lane) {
        lanes[lane].work(budgets[lane]);
    }

    /** Takes the requests that were started or dropped out of the queue. The others stay in order at its front. */
    void endTick() {
        int gap = dealtCount;
        for (int i = dealtCount - 1; i >= 0; i--) {
            Request request = dealt[i];
            if (request != null && !request.started) {
                queue.set(--gap, request.walker);
            }
        }
        queue.dropFirst(gap);
        for (Lane lane : lanes) {
            lane.endTick();
        }
    }

    /** Forgets each request and search. */
    void clear() {
        queue.dropFirst(queue.size());
        for (Lane lane : lanes) {
            lane.clear();
        }
    }

    private static void ask(Request request, Rows walker) {
        request.ask(walker, walker.from());
    }

    private void orderIdleLanesFirst() {
        int next = 0;
        for (Lane lane : lanes) {
            if (!lane.hasWork()) {
                dealingOrder[next++] = lane;
            }
        }
        for (Lane lane : lanes) {
            if (lane.hasWork()) {
                dealingOrder[next++] = lane;
            }
        }
    }

    private void shareBudget() {
        int busy = 0;
        for (Lane lane : lanes) {
            busy += lane.hasWork() ? 1 : 0;
        }
        for (int lane = 0, left = budget; lane < lanes.length; lane++) {
            budgets[lane] = lanes[lane].hasWork() ? left / busy-- : 0;
            left -= budgets[lane];
        }
    }

    @Override
    public int version() {
        return 2;
    }

    @Override
    public void save(StateWriter out) {
        queue.save(out);
        out.writeInt(lanes.length);
        for (Lane lane : lanes) {
            lane.save(out);
        }
    }

    @Override
    public void load(StateReader in) {
        queue.load(in);
        int saved = in.readInt();
        if (saved != lanes.length) {
            throw new SnapshotException("it searched in " + saved + " lanes, and this world has " + lanes.length
                    + "; set navigation's lanes to " + saved);
        }
        for (Lane lane : lanes) {
            lane.load(in);
        }
    }
}
