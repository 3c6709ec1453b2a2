package dev.tactus.components.map;

import dev.tactus.ecs.resource.Resource;
import java.util.List;
import org.joml.Vector3fc;

/**
 * An immutable level of triangles, with the floors that were found on them. Floors can lie above each other. They reach right up to
 * the walls, so one mesh serves bodies of any radius. {@code Meshes} in {@code tactus-scenarios} makes one.
 */
public interface NavMesh extends LevelMap {
    Resource<NavMesh> RESOURCE = sharedKey();

    /** The longest side of a level, in metres. */
    int MAX_SIDE = 4000;

    /** How far from the origin it may reach, in metres. Positions are floats, which are 4 mm apart there. */
    int MAX_DISTANCE = 50_000;

    @Override
    default boolean hasStoreys() {
        return true;
    }

    /** The height of the tallest body that it was baked for, in metres. */
    float headroom();

    /** How many convex polygons its floors have. */
    int polygonCount();

    /** The corners of one. */
    List<Vector3fc> polygon(int index);

    /** A copy of the x, y and z of each triangle's three corners. */
    float[] triangles();

    @SuppressWarnings("unchecked") // Whoever reads it knows the kind of the world's map.
    private static Resource<NavMesh> sharedKey() {
        return (Resource<NavMesh>) (Resource<?>) Ground.RESOURCE;
    }
}
