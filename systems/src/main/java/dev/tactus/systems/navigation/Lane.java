package dev.tactus.systems.navigation;

import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.systems.path.Cell;
import dev.tactus.systems.path.NavGrid;
import dev.tactus.systems.path.PathSearch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Answers its requests in order until its share of the budget is spent. One search can stay over for the next tick. */
final class Lane {
    /** The most requests that a lane is dealt in one tick. Results depend on it. */
    static final int MAX_REQUESTS = 64;

    private final NavGrid grid;
    private final PathSearch search;
    private final PathSmoother smoother;

    /** One more than can be dealt, for the search that stayed over. That one is always first. */
    private final Request[] requests = new Request[MAX_REQUESTS + 1];

    private int count;
    private int answered;
    private int spent;

    Lane(NavGrid grid) {
        this.grid = grid;
        search = new PathSearch(grid);
        smoother = new PathSmoother(grid);
        Arrays.setAll(requests, i -> new Request());
    }

    boolean hasWork() {
        return count > 0;
    }

    /** A blank request at the end of the lane, for the dealer to fill in. */
    Request add() {
        requests[count].started = false;
        return requests[count++];
    }

    void work(int budget) {
        while (answered < count && spent < budget) {
            Request request = requests[answered];
            if (!request.started) start(request);
            // An answer that needs no search costs 1, so that the budget bounds those too.
            spent += Math.max(1, search.run(budget - spent));
            if (search.status() == PathSearch.Status.PENDING) return;
            request.corners = 0;
            if (search.status() == PathSearch.Status.REACHED) smoother.smooth(search, request);
            answered++;
        }
    }

    private void start(Request request) {
        request.started = true;
        // The grid's moves keep half a cell from walls, and no more.
        boolean fits = request.radius <= grid.map().cellSize() / 2;
        search.start(
                grid.cellAt(request.startX, request.startZ),
                fits ? grid.cellAt(request.goalX, request.goalZ) : Cell.NONE);
    }

    int answered() {
        return answered;
    }

    Request answer(int index) {
        return requests[index];
    }

    /** The request whose search ran out of budget, if any. */
    @Nullable
    Request unfinished() {
        return answered < count && requests[answered].started ? requests[answered] : null;
    }

    int spent() {
        return spent;
    }

    int searchCapacity() {
        return search.capacity();
    }

    /** Forgets all but a search that is under way. */
    void endTick() {
        Request unfinished = unfinished();
        if (unfinished != null) {
            requests[answered] = requests[0];
            requests[0] = unfinished;
        }
        count = unfinished == null ? 0 : 1;
        answered = 0;
        spent = 0;
    }

    void save(StateWriter out) {
        // The search is asked too, so that the state of a tick that failed half way can still be backed up.
        boolean underWay = hasWork() && search.status() == PathSearch.Status.PENDING;
        out.writeBoolean(underWay);
        if (!underWay) return;
        requests[0].save(out);
        search.save(out);
    }

    void load(StateReader in) {
        count = 0;
        endTick();
        if (!in.readBoolean()) return;
        Request request = add();
        request.started = true;
        request.load(in);
        search.load(in);
    }
}
