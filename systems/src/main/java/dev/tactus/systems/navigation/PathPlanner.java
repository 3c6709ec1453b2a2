package dev.tactus.systems.navigation;

import dev.tactus.components.navigation.Outcome;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.level.ZoneChanges;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.internal.path.PathSearch;
import java.util.List;

/** Answers one request at a time, in as many slices as the caller likes: it chooses where to end, and searches. */
final class PathPlanner {
    /** After this many, a search is finished in the tick of the edit, whatever the budget. */
    private static final int MAX_RESTARTS = 2;

    private static final List<Stage> STAGES = List.of(Stage.values());

    private final LiveLevel level;
    private final PathSearch search;
    private final PathSmoother smoother;
    private final Reach reach;
    private final Escape escape;
    private final ZoneChanges.Area concerned = this::concerns;
    private Request request = new Request(0);
    private NavGrid grid;
    private Stage stage = Stage.DONE;
    private int from;
    private int restarts;

    /** Snapshots hold the ordinals. */
    private enum Stage {
        DONE(Outcome.NONE),
        ESCAPE(Outcome.NONE),
        WALK(Outcome.REACHED),
        SURVEY(Outcome.NONE),
        RANGE(Outcome.IN_RANGE),
        CLOSEST(Outcome.CLOSEST);

        final Outcome outcome;

        Stage(Outcome outcome) {
            this.outcome = outcome;
        }
    }

    /** It reserves room for searches on this grid. */
    PathPlanner(LiveLevel level, NavGrid largest) {
        this.level = level;
        grid = largest;
        search = new PathSearch(largest);
        smoother = new PathSmoother(level);
        reach = new Reach(level);
        escape = new Escape(level);
    }

    boolean isPending() {
        return stage != Stage.DONE;
    }

    int capacity() {
        return search.capacity();
    }

    void start(Request next) {
        request = next;
        restarts = 0;
        begin();
    }

    /** Starts over if this tick's edits bear on what has been done so far. */
    void heedEdits() {
        ZoneChanges edits = level.edits();
        if (!isPending() || edits.isEmpty()) {
            return;
        }
        boolean secondBest = stage != Stage.WALK;
        if (stage == Stage.ESCAPE
                || (secondBest && edits.open(request.agentClass))
                || edits.touch(request.agentClass, concerned)) {
            restart();
        }
    }

    /** Returns the steps that it took, which are more than the budget only after too many restarts. */
    int work(int budget) {
        int spent = 0;
        while (isPending() && (spent < budget || restarts > MAX_RESTARTS)) {
            int left = restarts > MAX_RESTARTS ? Integer.MAX_VALUE : budget - spent;
            spent += stage == Stage.SURVEY ? survey(left) : search(left);
        }
        return spent;
    }

    private boolean concerns(int left, int top, int right, int bottom) {
        if (stage == Stage.SURVEY) {
            // It asks which nodes are connected, which any edit can change.
            return true;
        }
        int margin = grid.span() / 2 + LiveLevel.NEAR;
        boolean byGoal = reach.meets(request, left - margin, top - margin, right + margin, bottom + margin);
        return byGoal || search.hasSeen(left - margin, top - margin, right + margin, bottom + margin);
    }

    private void restart() {
        restarts++;
        begin();
    }

    private void begin() {
        finish(Outcome.NONE);
        request.corners = 0;
        request.exit = false;
        NavGrid own = level.gridFor(request.agentClass, request.maxSlope, request.radius);
        if (own == null || !Float.isFinite(request.startX + request.startZ)) {
            return;
        }
        grid = own;
        from = level.nodeNear(grid, request.startX, request.startZ, request.radius);
        boolean clear =
                level.isClear(grid, request.startX, request.startZ, request.startX, request.startZ, request.radius);
        if (from == Cell.NONE) {
            if (!clear) {
                escape();
            }
        } else if (!clear) {
            stepTo(grid, from);
        } else if (request.hasGoal && Float.isFinite(request.goalX + request.goalZ)) {
            chooseEnd();
        }
    }

    private void chooseEnd() {
        int to = level.nodeNear(grid, request.goalX, request.goalZ, request.radius);
        boolean walkable = grid.connects(from, to);
        if (reach.holds(request, request.startX, request.startZ)) {
            request.addCorner(request.startX, request.startZ);
            request.complete = true;
            finish(walkable ? Outcome.REACHED : Outcome.IN_RANGE);
        } else if (walkable) {
            searchFor(to, Stage.WALK);
        } else if (!request.givesUp) {
            search.targets().clear();
            reach.startSurvey();
            stage = Stage.SURVEY;
        }
    }

    /** Only a body that is in one of the map's walls goes through that. */
    private void escape() {
        NavGrid bare = level.bare(grid);
        from = level.nodeNear(bare, request.startX, request.startZ, request.radius);
        if (from == Cell.NONE) {
            int free = level.nodeOutOfWall(bare, request.startX, request.startZ);
            if (free != Cell.NONE) {
                stepTo(bare, free);
            }
            return;
        }
        from = escape.of(request, bare).firstNode(from);
        if (from == Cell.NONE) {
            return;
        }
        search.targets().setToOpenNodesOf(grid);
        search.start(bare, from);
        search.crawl(escape);
        stage = Stage.ESCAPE;
    }

    private void stepTo(NavGrid on, int node) {
        request.addCorner(request.startX, request.startZ);
        request.addCorner(level.xOf(on, node), level.zOf(on, node));
        request.exit = request.corners > 1;
        if (!request.exit) {
            request.corners = 0;
        }
    }

    private int survey(int budget) {
        int spent = reach.survey(request, grid, from, search.targets(), budget);
        if (!reach.isSurveyed(request)) {
            return spent;
        }
        if (search.targets().isEmpty()) {
            double cellSize = level.map().cellSize();
            searchFor(grid.nearestReachable(from, request.goalX / cellSize, request.goalZ / cellSize), Stage.CLOSEST);
        } else {
            search.start(grid, from);
            stage = Stage.RANGE;
        }
        return spent;
    }

    private void searchFor(int node, Stage purpose) {
        search.targets().clear();
        search.targets().add(Cell.column(node), Cell.row(node));
        search.start(grid, from);
        stage = purpose;
    }

    private int search(int budget) {
        int spent = search.run(budget);
        if (search.status() == PathSearch.Status.REACHED) {
            request.corners = 0;
            request.exit = stage == Stage.ESCAPE;
            if (request.exit) {
                escape.trace(search);
            } else {
                smoother.smooth(search, grid, request, stage == Stage.WALK);
            }
            if (stage == Stage.WALK) {
                reach.cut(request);
            }
            finish(stage.outcome);
        } else if (search.status() == PathSearch.Status.UNREACHABLE) {
            // Other than in an escape, only an edit ahead of the search can have cut its end off.
            if (stage == Stage.ESCAPE) {
                finish(Outcome.NONE);
            } else {
                restart();
            }
        }
        return spent;
    }

    private void finish(Outcome outcome) {
        request.outcome = outcome;
        stage = Stage.DONE;
    }

    /** Only while it is pending. */
    void save(StateWriter out) {
        out.writeInt(stage.ordinal());
        out.writeInt(from);
        out.writeInt(restarts);
        search.targets().save(out);
        if (stage == Stage.SURVEY) {
            reach.save(out);
        } else {
            search.save(out);
        }
    }

    /** The level must have been loaded. */
    void load(StateReader in, Request pending) {
        request = pending;
        request.corners = 0;
        request.exit = false;
        stage = STAGES.get(in.readInt(1, STAGES.size() - 1));
        from = in.readInt();
        restarts = in.readInt(0, MAX_RESTARTS);
        search.targets().load(in);
        NavGrid own = level.gridFor(request.agentClass, request.maxSlope, request.radius);
        if (own == null) {
            throw new SnapshotException("a path search in it is for a body that is too wide");
        }
        grid = own;
        if (stage == Stage.ESCAPE) {
            search.targets().setToOpenNodesOf(grid);
        }
        if (stage == Stage.SURVEY) {
            reach.load(in);
        } else {
            search.load(in, stage == Stage.ESCAPE ? level.bare(grid) : grid);
        }
        if (stage == Stage.ESCAPE) {
            search.crawl(escape.of(request, level.bare(grid)));
        }
    }

    void abandon() {
        stage = Stage.DONE;
    }
}
