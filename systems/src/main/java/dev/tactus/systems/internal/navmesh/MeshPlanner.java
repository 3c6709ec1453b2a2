package dev.tactus.systems.internal.navmesh;

import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.RouteRequest;
import dev.tactus.components.surface.RouteSearch;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.systems.internal.faces.Face;
import dev.tactus.systems.internal.faces.FacePoint;
import dev.tactus.systems.internal.faces.Gate;
import dev.tactus.systems.internal.faces.Layer;
import dev.tactus.systems.internal.mesh.BakedMesh;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import org.joml.Vector2d;

/**
 * Chooses where a request's path ends, and searches a mesh for it. A search is a function of its request and its layer, and any change of
 * that starts it over. So a snapshot holds only how many steps it has taken, and they are taken again after a restore.
 */
@SuppressWarnings("NullAway.Init") // begin() sets the layer.
final class MeshPlanner implements RouteSearch {
    /** After this many, a search is finished in the tick of the edit, whatever the budget. */
    private static final int MAX_RESTARTS = 2;

    /** In metres: how far apart the points are that are tried for a doorstep. */
    private static final double STRIDE = 0.05;

    /** In metres: how far a body looks for a straight way out, before it searches for one. */
    private static final double CLOSE_BY = 32;

    private final MeshQuery query;
    private final BakedMesh mesh;
    private final Wavefront wavefront;
    private final MeshReach reach;
    private final Probe probe = new Probe();
    private final FacePoint start = new FacePoint();
    private final FacePoint end = new FacePoint();
    private final FacePoint bareStart = new FacePoint();
    private final FacePoint bareEnd = new FacePoint();
    private final ObjectArrayList<Front> turns = new ObjectArrayList<>(1024);
    private final FacePoint.Filter inRange = this::isInRange;
    private final FacePoint.Filter straightOut = this::isStraightOut;
    private final FacePoint.Filter wayOut = this::isWayOut;
    private RouteRequest request = new RouteRequest(0);
    private Layer layer;
    private Stage stage = Stage.DONE;
    private int restarts;
    private int steps;
    private boolean restored;

    private enum Stage {
        DONE(Outcome.NONE),
        ESCAPE(Outcome.NONE),
        WALK(Outcome.REACHED),
        RANGE(Outcome.IN_RANGE),
        CLOSEST(Outcome.CLOSEST),
        /** The search through zones, which finds the door. */
        BREACH(Outcome.NONE),
        DOOR(Outcome.AT_DOOR);

        final Outcome outcome;

        Stage(Outcome outcome) {
            this.outcome = outcome;
        }
    }

    MeshPlanner(MeshQuery query, Wavefront wavefront) {
        this.query = query;
        this.wavefront = wavefront;
        mesh = query.mesh;
        reach = new MeshReach(query);
    }

    @Override
    public void start(RouteRequest next) {
        request = next;
        restarts = 0;
        begin();
    }

    @Override
    public boolean isPending() {
        return stage != Stage.DONE || restored;
    }

    @Override
    public int work(int budget) {
        if (restored) {
            int taken = steps;
            begin();
            advance(taken);
        }
        return advance(restarts > MAX_RESTARTS ? Integer.MAX_VALUE : budget);
    }

    @Override
    public void heedEdits() {
        if (!isPending() || !query.level.hasChangedFor(request.mover)) return;
        restarts++;
        begin();
    }

    @Override
    public void abandon() {
        stage = Stage.DONE;
        restored = false;
    }

    @Override
    public int capacity() {
        return wavefront.capacity();
    }

    @Override
    public void save(StateWriter out) {
        out.writeInt(restarts);
        out.writeInt(steps);
    }

    @Override
    public void load(StateReader in, RouteRequest pending) {
        request = pending;
        restarts = in.readInt(0, MAX_RESTARTS + 1);
        steps = in.readInt(0, Integer.MAX_VALUE);
        restored = true;
    }

    private int advance(int budget) {
        int spent = 0;
        while (stage != Stage.DONE && spent < budget) {
            spent += wavefront.run(budget - spent);
            if (!wavefront.isPending()) conclude();
        }
        steps += spent;
        return spent;
    }

    private void begin() {
        abandon();
        steps = 0;
        request.outcome = Outcome.NONE;
        request.corners = 0;
        request.exit = false;
        request.endAt(request.startY);
        Layer own = query.layerOf(request.mover);
        if (own == null || !Float.isFinite(request.startX + request.startY + request.startZ)) return;
        layer = own;
        double x = mesh.localX(request.startX);
        double z = mesh.localZ(request.startZ);
        if (!start.locate(layer, x, request.startY, z) || !fits(x, z)) {
            escape(x, z);
        } else if (request.hasGoal && Float.isFinite(request.goalX + request.goalY + request.goalZ)) {
            chooseEnd();
        }
    }

    /** Well inside its layer, it surely does. */
    private boolean fits(double x, double z) {
        return (start.x == x && start.z == z)
                || query.fits(request.mover, request.startX, request.startY, request.startZ);
    }

    private void chooseEnd() {
        reach.aimAt(request);
        double x = mesh.localX(request.goalX);
        double z = mesh.localZ(request.goalZ);
        boolean connected =
                end.locateGoal(layer, x, reach.goalY, z) && layer.regions.leads(start.face.region, end.face.region);
        boolean walkable = connected && reach.isNear(request.goalX, reach.goalFloor, request.goalZ);
        if (reach.holds(request.startX, request.startY, request.startZ)) {
            request.addCorner(request.startX, request.startZ);
            request.outcome = walkable ? Outcome.REACHED : Outcome.IN_RANGE;
        } else if (walkable) {
            search(Stage.WALK);
        } else if (request.unreachable == Walker.Unreachable.WAIT_AT_DOOR && !connected && breach(x, z)) {
            stage = Stage.BREACH;
        } else if (request.unreachable != Walker.Unreachable.GIVE_UP) {
            makeDo(x, z);
        }
    }

    private void makeDo(double x, double z) {
        if (request.reach > 0 && end.setNearest(layer, x, reach.goalY, z, request.reach + request.height, inRange)) {
            search(Stage.RANGE);
        } else if (probe.nearest(layer, start.face.region, x, reach.goalY, z)) {
            end.set(probe.point.face, probe.point.x, probe.point.z);
            search(Stage.CLOSEST);
        }
    }

    private boolean isInRange(Face face, double x, double z) {
        return layer.regions.leads(start.face.region, face.region)
                && reach.holds(mesh.worldX(x), mesh.heightOn(face.floor, x, z), mesh.worldZ(z));
    }

    private void search(Stage purpose) {
        wavefront.search(layer, start, end);
        stage = purpose;
    }

    /** Starts on the way that it would take if there were no zones, if there is one. */
    private boolean breach(double x, double z) {
        Layer bare = query.level.plain(Layer.Scope.BARE, layer.key.radius());
        if (!bareStart.locate(bare, start.x, request.startY, start.z)
                || !bareEnd.locateGoal(bare, x, reach.goalY, z)
                || bareStart.face.region != bareEnd.face.region) {
            return false;
        }
        wavefront.search(bare, bareStart, bareEnd);
        return true;
    }

    /** Sets the end to the last point of that way which the body can get to. */
    private void findDoorstep() {
        end.set(start.face, start.x, start.z);
        float y = request.startY;
        for (int i = turns.size() - 1; i > 0; i--) {
            Front from = turns.get(i);
            Front to = turns.get(i - 1);
            int parts = (int) (Vector2d.distance(from.x, from.z, to.x, to.z) / STRIDE) + 1;
            for (int part = 1; part <= parts; part++) {
                double x = from.x + (to.x - from.x) * part / parts;
                double z = from.z + (to.z - from.z) * part / parts;
                int floor = mesh.floorAt(x, y, z);
                if (floor == BakedMesh.NONE) continue;
                y = mesh.floors[floor].heightAt(x, z);
                Face face = layer.faceNear(floor, x, z, mesh.slack);
                if (face != null && layer.regions.leads(start.face.region, face.region)) end.setInside(face, x, z);
            }
        }
    }

    /** It takes the nearest straight way out, or else goes round the mesh's walls. Only a body that is in one of those goes through it. */
    private void escape(double x, double z) {
        float y = query.onLevel(request.startX, request.startY, request.startZ);
        Layer bare = query.level.plain(Layer.Scope.BARE, layer.key.radius());
        boolean found = end.setNearest(layer, x, y, z, CLOSE_BY, straightOut);
        if (!found && bareStart.locate(bare, x, y, z)) {
            if (!end.setNearest(layer, x, y, z, Double.POSITIVE_INFINITY, wayOut)) return;
            wavefront.search(bare, bareStart, bareEnd);
            stage = Stage.ESCAPE;
        } else if (found || end.setNearest(bare, x, y, z, Double.POSITIVE_INFINITY, FacePoint.ANY)) {
            request.addCorner(request.startX, request.startZ);
            request.addCorner(mesh.worldX(end.x), mesh.worldZ(end.z));
            request.exit = request.corners > 1;
            request.corners = request.exit ? request.corners : 0;
        }
    }

    /** A door that is shut stops it too, unless it is caught in one. */
    private boolean isStraightOut(Face face, double x, double z) {
        double fromX = mesh.localX(request.startX);
        double fromZ = mesh.localZ(request.startZ);
        Face from = query.level.plain(Layer.Scope.WALLS, 0).faceAt(fromX, request.startY, fromZ);
        if (from == null) from = query.level.plain(Layer.Scope.BARE, 0).faceAt(fromX, request.startY, fromZ);
        if (from == null) return false;
        Face to = probe.faceAfter(from, fromX, fromZ, x, z, mesh.slack);
        if (to == null
                || Math.abs(mesh.floors[to.floor].heightAt(x, z) - mesh.floors[face.floor].heightAt(x, z))
                        > mesh.headroom() / 2) {
            return false;
        }
        // It may come no nearer to a wall than it is.
        double room = request.mover.radius();
        probe.spread(from, fromX, fromZ, fromX, fromZ, room, false);
        for (int i = 0; i < probe.walls.size(); i++) {
            room = Math.min(room, Math.sqrt(probe.walls.get(i).squaredDistance(fromX, fromZ)));
        }
        return probe.isClear(layer, from, fromX, fromZ, x, z, room);
    }

    /** The last one that it accepts is the nearest, and stays in {@link #bareEnd}. */
    private boolean isWayOut(Face face, double x, double z) {
        Layer bare = query.level.plain(Layer.Scope.BARE, layer.key.radius());
        Face on = bare.faceNear(face.floor, x, z, bare.tolerance());
        if (on == null || on.region != bareStart.face.region) return false;
        bareEnd.setInside(on, x, z);
        return true;
    }

    private void conclude() {
        turns.clear();
        for (Front turn = wavefront.end; turn != null; turn = turn.kind == Front.Kind.START ? null : turn.root) {
            turns.add(turn);
        }
        if (stage == Stage.BREACH) {
            findDoorstep();
            search(Stage.DOOR);
            return;
        }
        if (!turns.isEmpty()) {
            trace();
            request.exit = stage == Stage.ESCAPE;
            request.outcome = stage.outcome;
            if (stage == Stage.WALK || stage == Stage.RANGE) reach.cut();
        }
        stage = Stage.DONE;
    }

    /** Gives the request the turns up to the first link, as far as it has room. */
    private void trace() {
        request.addCorner(request.startX, request.startZ);
        if (!canLeaveStraight(turns.get(turns.size() - 1), turns.get(turns.size() - 2))) {
            request.addCorner(mesh.worldX(start.x), mesh.worldZ(start.z));
        }
        for (int i = turns.size() - 2; i > 0; i--) {
            Front turn = turns.get(i);
            boolean full = request.corners == request.cornerX.length - 1;
            request.addCorner(mesh.worldX(turn.x), mesh.worldZ(turn.z));
            boolean linked = turn.kind == Front.Kind.GATE && turn.gate.link != Entities.NONE;
            if (linked) leaveBy(turn.gate);
            if (!linked && !full) continue;
            request.complete = false;
            request.rest = (float) (turns.get(0).cost - turn.cost);
            return;
        }
        request.addCorner(mesh.worldX(end.x), mesh.worldZ(end.z));
        request.endAt(mesh.floors[end.face.floor].heightAt(end.x, end.z));
    }

    /** A body that brushes a corner is just outside its layer, and the search has started from the nearest point inside. */
    private boolean canLeaveStraight(Front first, Front second) {
        return stage == Stage.ESCAPE
                || (first.x == mesh.localX(request.startX) && first.z == mesh.localZ(request.startZ))
                || query.isClear(
                        request.mover,
                        request.startX,
                        request.startY,
                        request.startZ,
                        mesh.worldX(second.x),
                        mesh.worldZ(second.z),
                        request.mover.radius());
    }

    private void leaveBy(Gate gate) {
        request.link = gate.link;
        request.endY = mesh.floors[gate.from.floor].heightAt(gate.x, gate.z);
        request.landing.set(
                mesh.worldX(gate.toX),
                mesh.heightOn(gate.to.floor, gate.toX, gate.toZ),
                mesh.worldZ(gate.toZ),
                gate.to.id);
    }
}
