package dev.tactus.components.map;

import dev.tactus.ecs.resource.Asset;
import dev.tactus.ecs.resource.Resource;
import org.joml.Vector3fc;

/** A world's map: a {@link GridMap} or a {@link NavMesh}. */
public interface LevelMap extends Asset, Ground {
    /** It is one key with those of the two kinds. */
    Resource<LevelMap> RESOURCE = sharedKey();

    /** The lowest corner of a box that holds all of it. */
    Vector3fc min();

    /** The opposite corner. */
    Vector3fc max();

    @SuppressWarnings("unchecked") // The ground's key was made for this type.
    private static Resource<LevelMap> sharedKey() {
        return (Resource<LevelMap>) (Resource<?>) Ground.RESOURCE;
    }
}
