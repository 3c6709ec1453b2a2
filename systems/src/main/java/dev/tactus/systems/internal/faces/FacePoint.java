package dev.tactus.systems.internal.faces;

import dev.tactus.components.map.NavMesh;
import dev.tactus.components.surface.Location;
import dev.tactus.systems.internal.mesh.BakedMesh;
import dev.tactus.systems.internal.mesh.BoxTree;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A point of a layer and its face. These objects are reused. */
@SuppressWarnings("NullAway.Init") // It is set before it is read.
public final class FacePoint {
    public static final Filter ANY = (face, x, z) -> true;

    public Face face;
    public double x;
    public double z;

    private final Vector2d found = new Vector2d();

    /** Says whether a face's nearest point will do. */
    @FunctionalInterface
    public interface Filter {
        boolean accepts(Face face, double x, double z);
    }

    public FacePoint() {}

    public void set(Face on, double atX, double atZ) {
        face = on;
        x = atX;
        z = atZ;
    }

    /** The point of a face that is nearest to one. */
    public void setInside(Face on, double atX, double atZ) {
        on.nearest(atX, atZ, found);
        set(on, found.x, found.y);
    }

    /** Where a body stands that fits at a place, or false. */
    public boolean locate(Layer layer, double atX, double y, double atZ) {
        return locateOn(layer, layer.mesh.floorAt(atX, y, atZ), atX, atZ);
    }

    /** The same for a goal, which is on no floor that a ceiling parts it from. */
    public boolean locateGoal(Layer layer, double atX, double y, double atZ) {
        return locateOn(layer, layer.mesh.floorOpenTo(atX, y, atZ), atX, atZ);
    }

    private boolean locateOn(Layer layer, int floor, double atX, double atZ) {
        Face near = floor == BakedMesh.NONE ? null : layer.faceNear(floor, atX, atZ, layer.tolerance());
        if (near != null) setInside(near, atX, atZ);
        return near != null;
    }

    /** The nearest point within a distance in three dimensions, or false. It looks near by first, so that few faces are tried. */
    public boolean setNearest(Layer layer, double atX, double y, double atZ, double distance, Filter filter) {
        for (double range = 1; range < 8 * NavMesh.MAX_DISTANCE; range *= 4) {
            if (setWithin(layer, atX, y, atZ, Math.min(range, distance), filter)) return true;
            if (range >= distance) break;
        }
        return false;
    }

    /** The point for four even draws from 0 to 1, of those that can be reached from a region. */
    public void setRandom(Layer layer, int region, double first, double second, double third, double fourth) {
        Face drawn = layer.regions.draw(region, first);
        drawn.pointAt(second, third, fourth, found);
        set(drawn, found.x, found.y);
    }

    public Location toWorld(BakedMesh mesh, Location into) {
        return into.set(mesh.worldX(x), mesh.heightOn(face.floor, x, z), mesh.worldZ(z), face.id);
    }

    private boolean setWithin(Layer layer, double atX, double y, double atZ, double range, Filter filter) {
        double least = range;
        BoxTree tree = layer.mesh.floorTree;
        for (int leaf = tree.nextNear(0, atX, y, atZ, least);
                leaf != BoxTree.NONE;
                leaf = tree.nextNear(leaf + 1, atX, y, atZ, least)) {
            for (Face each = layer.firstOf(tree.item(leaf)); each != null; each = each.next) {
                if (!each.meetsBox(atX, atZ, atX, atZ, least)) continue;
                each.nearest(atX, atZ, found);
                double distance = Vector3d.length(
                        found.x - atX, layer.mesh.floors[each.floor].heightAt(found.x, found.y) - y, found.y - atZ);
                if (distance >= least || !filter.accepts(each, found.x, found.y)) continue;
                least = distance;
                set(each, found.x, found.y);
            }
        }
        return least < range;
    }
}
