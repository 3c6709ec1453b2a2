package dev.tactus.systems.internal.navmesh;

import dev.tactus.components.surface.Location;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.RouteField;
import dev.tactus.systems.internal.faces.Face;
import dev.tactus.systems.internal.faces.FacePoint;
import dev.tactus.systems.internal.faces.Layer;
import dev.tactus.systems.internal.mesh.BakedMesh;
import java.util.Objects;
import org.joml.Vector2d;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The windows of a search from the goal. The way from a point leads to the root of the cheapest one that shows it. */
final class MeshField implements RouteField {
    /** In metres: how far outside a window a point still counts as in it, and how near a turn as at it. */
    private static final double TOLERANCE = 1e-6;

    private static final double AT_TURN = 0.01;

    private final MeshQuery query;
    private final BakedMesh mesh;
    private final Wavefront wavefront;
    private final FacePoint goal = new FacePoint();
    private final Vector4f builtFor = new Vector4f();
    private @Nullable Layer layer;
    private boolean hasGoal;

    MeshField(MeshQuery query, Wavefront wavefront) {
        this.query = query;
        this.wavefront = wavefront;
        mesh = query.mesh;
    }

    @Override
    public void update(Mover mover, float x, float y, float z, float range) {
        Layer own = query.layerOf(mover);
        if (Objects.equals(own, layer) && builtFor.equals(x, y, z, range) && !query.level.hasChangedFor(mover)) return;
        layer = own;
        builtFor.set(x, y, z, range);
        hasGoal = own != null
                && (goal.locateGoal(own, mesh.localX(x), y, mesh.localZ(z))
                        || goal.setNearest(
                                own, mesh.localX(x), query.onLevel(x, y, z), mesh.localZ(z), range, FacePoint.ANY));
        if (own != null && hasGoal) wavefront.spread(own, goal, range);
    }

    @Override
    public boolean next(Mover follower, float atX, float y, float atZ, float stride, Location into) {
        Layer on = layer;
        double x = mesh.localX(atX);
        double z = mesh.localZ(atZ);
        int floor = hasGoal ? mesh.floorAt(x, y, z) : BakedMesh.NONE;
        Face face = on == null || floor == BakedMesh.NONE ? null : on.faceNear(floor, x, z, on.tolerance());
        Front turn = face == null ? null : turnFrom(face, x, z);
        if (turn == null) return false;
        while (turn.kind != Front.Kind.START && isDoneWith(turn, follower, atX, y, atZ, stride)) turn = turn.root;
        float toX = mesh.worldX(turn.x);
        float toZ = mesh.worldZ(turn.z);
        into.set(toX, query.heightAfter(atX, y, atZ, toX, toZ), toZ, 0);
        return true;
    }

    @Override
    public int capacity() {
        return wavefront.capacity();
    }

    @Override
    public void reset() {
        layer = null;
    }

    /** A body that brushes a wall is just outside its face, and then outside the windows too. */
    private @Nullable Front turnFrom(Face face, double x, double z) {
        double tolerance = TOLERANCE + 2 * Math.sqrt(face.squaredDistance(x, z));
        Front best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Front window = wavefront.windowsOf(face); window != null; window = window.next) {
            if (!window.shows(x, z, tolerance)) continue;
            double cost = window.root.cost + face.cost * Vector2d.distance(x, z, window.root.x, window.root.z);
            if (cost >= least) continue;
            least = cost;
            best = window.root;
        }
        return best;
    }

    /** It slides along what it only grazes, so a crowd need not touch each corner. */
    private boolean isDoneWith(Front turn, Mover follower, float x, float y, float z, float stride) {
        double distance = Vector2d.distance(mesh.localX(x), mesh.localZ(z), turn.x, turn.z);
        return distance < AT_TURN + 2 * mesh.slack
                || (distance < Math.max(stride, follower.radius())
                        && query.isClear(
                                follower,
                                x,
                                y,
                                z,
                                mesh.worldX(turn.root.x),
                                mesh.worldZ(turn.root.z),
                                0.7f * follower.radius()));
    }
}
