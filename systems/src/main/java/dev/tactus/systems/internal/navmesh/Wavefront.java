package dev.tactus.systems.internal.navmesh;

import dev.tactus.ecs.data.Entities;
import dev.tactus.systems.internal.faces.Edge;
import dev.tactus.systems.internal.faces.Face;
import dev.tactus.systems.internal.faces.FacePoint;
import dev.tactus.systems.internal.faces.Gate;
import dev.tactus.systems.internal.faces.Layer;
import dev.tactus.systems.internal.mesh.Outline;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Finds cheapest paths at any angle. It is A* over windows, as in Cui, Harabor and Grastien, "Compromise-free Pathfinding on a Navigation
 * Mesh" (2017). Here, corners are nodes of their own: one is expanded once, into its shadow. That needs no cases for points in a line, and lets
 * links and costs be nodes too. Without a goal, it spreads as far as a range, and keeps its windows.
 */
final class Wavefront {
    /** In metres: how far outside a window a point still shows, and how near an edge a turn lies on it. */
    private static final double GRAZING = 1e-9;

    private static final double ON_EDGE = 1e-7;

    /** In square metres. An edge that spans less with a turn is seen from its side. */
    private static final double EDGE_ON = 1e-12;

    /** Zones come after the sizing, and the rim of a costly one has a gate every half metre. */
    private static final int LEAST_RESERVED = 1 << 12;

    private static final int MOST_RESERVED = 1 << 14;

    /** The goal's front once it is reached, whose roots are the path. */
    @Nullable
    Front end;

    private final FrontQueue open;
    private final LeastCosts corners = new LeastCosts();
    private final LeastCosts gates = new LeastCosts();

    /** In a search, the blocks that it needs, and in a field the faces that have windows. */
    private final LeastCosts faces = new LeastCosts();

    private final ObjectArrayList<Face> around = new ObjectArrayList<>(Edge.MOST_ROUND_A_POINT);
    private @Nullable Front[] windowsOfFace = {};
    private @Nullable Face goalFace;
    private double goalX;
    private double goalZ;
    private double range;

    /** How many windows this step has opened. A window's single successor is looked through next, which saves estimating and queueing it. */
    private int opened;

    private @Nullable Front only;

    private Wavefront(int fronts) {
        open = new FrontQueue(fronts);
    }

    /** With room for searches on these layers. */
    static Wavefront sizedFor(List<Layer> layers, boolean field) {
        int edges = layers.stream().mapToInt(Layer::edgeIds).max().orElse(0);
        Wavefront wavefront = new Wavefront(LEAST_RESERVED + Math.min(MOST_RESERVED, edges) * (field ? 8 : 1));
        layers.forEach(layer -> wavefront.clear(layer, field));
        return wavefront;
    }

    int capacity() {
        return open.capacity() + corners.capacity() + gates.capacity();
    }

    boolean isPending() {
        return end == null && (only != null || !open.isEmpty());
    }

    void search(Layer on, FacePoint from, FacePoint to) {
        clear(on, false);
        goalFace = to.face;
        // Just inside its face, so that no window can show it without entering that.
        double share = Math.min(0.5, 1e-6 / Vector2d.distance(to.x, to.z, to.face.middleX(), to.face.middleZ()));
        goalX = to.x + share * (to.face.middleX() - to.x);
        goalZ = to.z + share * (to.face.middleZ() - to.z);
        markBlocks(from.face, to.face, on.hasGates());
        start(from);
    }

    /** All at once, to the faces within a square round the start. It takes no link. */
    void spread(Layer on, FacePoint from, double metres) {
        clear(on, true);
        goalFace = null;
        goalX = from.x;
        goalZ = from.z;
        range = metres;
        start(from);
        run(Integer.MAX_VALUE);
    }

    /** The first of the windows that the last {@link #spread} has left in a face. */
    @Nullable
    Front windowsOf(Face face) {
        return faces.has(face.id) ? windowsOfFace[face.id] : null;
    }

    /** Returns the steps that it took. */
    int run(int budget) {
        int steps = 0;
        for (; steps < budget && isPending(); steps++) {
            Front front = only == null ? open.pop() : only;
            only = null;
            opened = front.kind == Front.Kind.WINDOW ? 0 : 1;
            switch (front.kind) {
                case WINDOW -> pass(front);
                case CORNER -> turnRound(front);
                case GATE -> cross(front);
                default -> end = front;
            }
        }
        return steps;
    }

    private void clear(Layer on, boolean field) {
        end = null;
        only = null;
        opened = 0;
        open.clear();
        corners.clear(on.edgeIds());
        gates.clear(on.gateIds());
        faces.clear(on.faceIds());
        if (field && windowsOfFace.length < on.faceIds()) windowsOfFace = new Front[on.faceIds()];
    }

    /** Those between two faces. The ways to gates start at the first face of a region, so with any gates, both are joined to that. */
    private void markBlocks(Face start, Face goal, boolean anyGates) {
        Face one = start;
        Face other = goal;
        while (!anyGates && !one.equals(other)) {
            boolean deeper = one.block.rank > other.block.rank;
            faces.improves((deeper ? one : other).block.id, 0);
            if (one.block.equals(other.block)) return;
            one = deeper ? one.block.parent : one;
            other = deeper ? other : other.block.parent;
        }
        for (Face block = start.block; anyGates && faces.improves(block.id, 0); ) block = block.parent.block;
        for (Face block = goal.block; anyGates && faces.improves(block.id, 0); ) block = block.parent.block;
    }

    private boolean isWanted(Face from, Face to) {
        if (goalFace == null) return to.meetsBox(goalX, goalZ, goalX, goalZ, range);
        Face block = from.rank > to.rank ? from.block : to.block;
        return block.leadsToGates || faces.has(block.id);
    }

    private void start(FacePoint from) {
        Front start = open.take(Front.Kind.START);
        start.root = start;
        start.x = from.x;
        start.z = from.z;
        start.cost = 0;
        lookAllRound(start, from.face);
    }

    private void cross(Front entry) {
        Gate gate = entry.gate;
        if (!gates.isLeast(gate.id, entry.cost)) return;
        Front landing = turn(Front.Kind.LANDING, entry, gate.toX, gate.toZ, entry.cost + gate.price);
        lookAllRound(landing, gate.to);
    }

    /** A turn on an edge is in the face beyond that too. */
    private void lookAllRound(Front turn, Face own) {
        around.clear();
        around.add(own);
        for (int at = 0; at < around.size(); at++) {
            Face face = around.get(at);
            Front view = open.take(Front.Kind.WINDOW);
            view.open(turn, 0, 0, 0, 0);
            Edge edge = face.ring;
            do {
                seeCorner(view, edge);
                Edge onward = edge.through;
                if (onward != null && edge.squaredDistance(turn.x, turn.z) > ON_EDGE * ON_EDGE) {
                    if (isWanted(face, onward.face)) {
                        narrow(
                                turn,
                                onward,
                                edge.x - turn.x,
                                edge.z - turn.z,
                                edge.next.x - turn.x,
                                edge.next.z - turn.z);
                    }
                } else if (onward != null && !around.contains(onward.face)) {
                    around.add(onward.face);
                }
                edge = edge.next;
            } while (!edge.equals(face.ring));
            finish(view, face);
        }
    }

    /** Looks into the corner's shadow, which lies between the way straight on and the wall's far side. */
    private void turnRound(Front turn) {
        Edge border = turn.edge;
        if (!corners.isLeast(border.id, turn.cost)) return;
        double onX = turn.x - turn.root.x;
        double onZ = turn.z - turn.root.z;
        Edge before = border.borderBefore;
        boolean toTheLeft = sine(onX, onZ, turn, before) + sine(onX, onZ, turn, border.next) > 0;
        Edge first = border;
        for (int i = 0; first != null && i < Edge.MOST_ROUND_A_POINT; i++, first = first.previous.through) {
            Front view = open.take(Front.Kind.WINDOW);
            if (toTheLeft) view.open(turn, onX, onZ, before.x - turn.x, before.z - turn.z);
            if (!toTheLeft) view.open(turn, border.next.x - turn.x, border.next.z - turn.z, onX, onZ);
            seeCorner(view, first.next);
            look(view, first.next, first.previous);
            finish(view, first.face);
        }
    }

    private void pass(Front window) {
        look(window, window.edge.next, window.edge);
        finish(window, window.edge.face);
    }

    /** Looks at the edges of a face from one on, up to another, and at the points where they end. */
    private void look(Front view, Edge from, Edge until) {
        Front root = view.root;
        double startX = from.x - root.x;
        double startZ = from.z - root.z;
        for (Edge edge = from; !edge.equals(until); edge = edge.next) {
            double endX = edge.next.x - root.x;
            double endZ = edge.next.z - root.z;
            Edge onward = edge.through;
            boolean startShows = view.rightX * startZ > view.rightZ * startX;
            if (onward != null
                    && (startShows
                            ? view.leftX * startZ < view.leftZ * startX
                            : view.rightX * endZ > view.rightZ * endX)
                    && isWanted(edge.face, onward.face)) {
                boolean endShows = view.leftX * endZ < view.leftZ * endX;
                narrow(
                        root,
                        onward,
                        startShows ? startX : view.rightX,
                        startShows ? startZ : view.rightZ,
                        endShows ? endX : view.leftX,
                        endShows ? endZ : view.leftZ);
            }
            seeCorner(view, edge.next);
            startX = endX;
            startZ = endZ;
        }
    }

    /** Opens a window into the face of an edge. */
    private void narrow(Front root, Edge entry, double rightX, double rightZ, double leftX, double leftZ) {

        if (entry.side(root.x, root.z) >= -EDGE_ON) return;
        Front window = open.take(Front.Kind.WINDOW);
        window.edge = entry;
        window.open(root, rightX, rightZ, leftX, leftZ);
        if (only != null) queue(only);
        only = opened++ == 0 ? window : null;
        if (only == null) queue(window);
    }

    private void queue(Front window) {
        Front root = window.root;
        open.push(
                window,
                root.cost
                        + (goalFace == null
                                ? Math.sqrt(window.edge.squaredDistance(root.x, root.z))
                                : estimate(window)));
    }

    /** The shortest way from a window's root to the goal that passes through the window. */
    private double estimate(Front window) {
        Edge edge = window.edge;
        double alongX = edge.next.x - edge.x;
        double alongZ = edge.next.z - edge.z;
        double toX = goalX - window.root.x;
        double toZ = goalZ - window.root.z;
        double beyond = edge.side(goalX, goalZ);
        if (beyond < 0) {
            // A goal on the root's side is mirrored.
            double twice = 2 * beyond / (alongX * alongX + alongZ * alongZ);
            toX += twice * alongZ;
            toZ -= twice * alongX;
        }
        boolean pastRight = window.rightX * toZ < window.rightZ * toX;
        boolean pastLeft = window.leftX * toZ > window.leftZ * toX;
        if (!pastRight && !pastLeft) return Vector2d.length(toX, toZ);
        double sideX = pastRight ? window.rightX : window.leftX;
        double sideZ = pastRight ? window.rightZ : window.leftZ;
        double share = -edge.side(window.root.x, window.root.z) / (alongX * sideZ - alongZ * sideX);
        return share > 0
                ? share * Vector2d.length(sideX, sideZ) + Vector2d.distance(share * sideX, share * sideZ, toX, toZ)
                : Vector2d.length(toX, toZ);
    }

    /** A path turns round a corner only if it just touches it. */
    private void seeCorner(Front view, Edge at) {
        Edge border = at.corner;
        if (border == null || !view.shows(at.x, at.z, GRAZING)) return;
        Front root = view.root;
        double distance = Vector2d.distance(root.x, root.z, border.x, border.z);
        double cost = root.cost + distance * at.face.cost;
        if (distance <= ON_EDGE || !corners.improves(border.id, cost)) return;
        double one = Outline.side(root.x, root.z, border.x, border.z, border.next.x, border.next.z);
        double other = Outline.side(root.x, root.z, border.x, border.z, border.borderBefore.x, border.borderBefore.z);
        if (Math.min(one, other) < -GRAZING * distance && Math.max(one, other) > GRAZING * distance) return;
        Front turn = turn(Front.Kind.CORNER, root, border.x, border.z, cost);
        turn.edge = border;
        open.push(turn, cost + remaining(border.x, border.z));
    }

    /** Looks for the goal and the gates of a face, and is done with the view. */
    private void finish(Front view, Face face) {
        Front root = view.root;
        if (face.equals(goalFace) && view.shows(goalX, goalZ, GRAZING)) {
            double cost = root.cost + face.cost * Vector2d.distance(root.x, root.z, goalX, goalZ);
            open.push(turn(Front.Kind.GOAL, root, goalX, goalZ, cost), cost);
        }
        for (Gate gate = face.gates; gate != null; gate = gate.next) {
            if ((goalFace == null && gate.link != Entities.NONE) || !view.shows(gate.x, gate.z, ON_EDGE)) continue;
            double cost = root.cost + face.cost * Vector2d.distance(root.x, root.z, gate.x, gate.z);
            if (!gates.improves(gate.id, cost)) continue;
            Front entry = turn(Front.Kind.GATE, root, gate.x, gate.z, cost);
            entry.gate = gate;
            open.push(entry, cost + gate.price + remaining(gate.toX, gate.toZ));
        }
        if (goalFace != null) {
            open.give(view);
            return;
        }
        view.next = windowsOf(face);
        faces.improves(face.id, 0);
        windowsOfFace[face.id] = view;
    }

    private double remaining(double x, double z) {
        return goalFace == null ? 0 : Vector2d.distance(x, z, goalX, goalZ);
    }

    private Front turn(Front.Kind kind, Front root, double x, double z, double cost) {
        Front turn = open.take(kind);
        turn.root = root;
        turn.x = x;
        turn.z = z;
        turn.cost = cost;
        return turn;
    }

    /** Of the angle from a direction to the one from a turn to an edge's point, times the length of the first. */
    private static double sine(double x, double z, Front turn, Edge to) {
        return (x * (to.z - turn.z) - z * (to.x - turn.x)) / Vector2d.distance(turn.x, turn.z, to.x, to.z);
    }
}
