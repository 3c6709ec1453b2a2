package dev.tactus.systems.rewind;

import dev.tactus.ecs.tick.Scratch;
import org.joml.Vector3f;

/** A ray or a sphere to cast, and then what it met. It is reused, as a system's scratch or a host's field. */
public final class Cast {
    public static final Scratch<Cast> SCRATCH = Scratch.of(Cast::new);

    final Vector3f start = new Vector3f();
    final Vector3f way = new Vector3f();
    final Vector3f one = new Vector3f();
    final Vector3f other = new Vector3f();
    float radius;
    long shooter;
    double share;
    long target;
    int part;

    public Cast() {}

    /** It hits neither the shooter nor what that carries. */
    public Cast from(long itsShooter, float x, float y, float z) {
        shooter = itsShooter;
        start.set(x, y, z);
        return this;
    }

    /** The direction can have any length. With a radius of 0, it is a ray. */
    public Cast along(float x, float y, float z, float range, float itsRadius) {
        float length = Vector3f.length(x, y, z);
        way.set(x, y, z).mul(range / length);
        if (!way.isFinite()) way.zero();
        radius = itsRadius;
        return this;
    }

    /** The entity or solid that it met, which may be gone by now. It is none for the map, or for a miss. */
    public long target() {
        return target;
    }

    /** The index of the target's hit capsule, or -1. */
    public int part() {
        return part;
    }

    /** Where its middle stopped. */
    public Vector3f end(Vector3f into) {
        return start.fma((float) Math.min(1, share), way, into);
    }
}
