package dev.tactus.systems.ik;

import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.Position;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Stance;
import dev.tactus.ecs.tick.Rows;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Takes points between the world and a rigged entity's own space. The world's side is in doubles, so that nothing is lost far from the origin. */
public final class RigSpace {
    private float x;
    private float y;
    private float z;
    private float facingX;
    private float facingZ = 1;
    private float scale = 1;

    RigSpace() {}

    public float scale() {
        return scale;
    }

    /** From the rig's own space, before its scale, to metres in the world. */
    public Vector3d toWorld(float ownX, float ownY, float ownZ, Vector3d into) {
        return into.set(
                x + (double) scale * (ownX * facingZ + ownZ * facingX),
                y + (double) scale * ownY,
                z + (double) scale * (ownZ * facingZ - ownX * facingX));
    }

    /** The inverse of {@link #toWorld}. */
    public Vector3f toOwn(double worldX, double worldY, double worldZ, Vector3f into) {
        double offX = (worldX - x) / scale;
        double offZ = (worldZ - z) / scale;
        return into.set(offX * facingZ - offZ * facingX, (worldY - y) / scale, offX * facingX + offZ * facingZ);
    }

    /** The rotation from the entity's own space to the world. */
    public Quaternionf rotation(Quaternionf into) {
        return Heading.rotation(facingX, facingZ, into);
    }

    /** An entity faces nowhere before its first pose. */
    boolean isKnown() {
        return facingX != 0 || facingZ != 0;
    }

    void read(PoseColumns columns, int row) {
        x = columns.x[row];
        y = columns.y[row];
        z = columns.z[row];
        facingX = columns.facingX[row];
        facingZ = columns.facingZ[row];
        scale = columns.scale[row];
    }

    void read(Rows rows, int row) {
        x = rows.read(Position.X)[row];
        y = rows.read(Position.Y)[row];
        z = rows.read(Position.Z)[row];
        facingX = rows.read(Stance.FACING_X)[row];
        facingZ = rows.read(Stance.FACING_Z)[row];
        scale = rows.read(Rigged.SCALE)[row];
    }
}
