package dev.tactus.scenarios.formats.rigs;

import de.javagl.jgltf.impl.v2.Node;
import dev.tactus.components.rig.Clip;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.nio.FloatBuffer;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Bakes scales, and the nodes above and between the joints, into the joints, which have only a place and a rotation. */
final class JointBaker {
    private final GltfHierarchy hierarchy;
    private final GltfAnimation animation;

    JointBaker(GltfHierarchy hierarchy, GltfAnimation animation) {
        this.hierarchy = hierarchy;
        this.animation = animation;
    }

    /** One key of a {@link Clip}. */
    float[] keyAt(float time) {
        Int2ObjectMap<Matrix4d> inWorld = new Int2ObjectOpenHashMap<>(hierarchy.carriers.size());
        Matrix4d identity = new Matrix4d();
        for (int node : hierarchy.carriers) {
            inWorld.put(node, local(node, time).mulLocal(inWorld.getOrDefault(hierarchy.parentOf(node), identity)));
        }
        Matrix4d[] rigid = new Matrix4d[hierarchy.joints.size()];
        FloatBuffer key = FloatBuffer.allocate(rigid.length * Clip.STRIDE);
        for (int joint = 0; joint < rigid.length; joint++) {
            rigid[joint] = withoutScale(inWorld.get(hierarchy.joints.getInt(joint)));
            int parent = hierarchy.jointParents.getInt(joint);
            Matrix4d local =
                    (parent < 0 ? new Matrix4d() : new Matrix4d(rigid[parent]).invertAffine()).mul(rigid[joint]);
            Clip.put(
                    new Vector3f().set(local.getTranslation(new Vector3d())),
                    local.getNormalizedRotation(new Quaternionf()),
                    key);
        }
        return key.array();
    }

    private Matrix4d local(int index, float time) {
        Node node = hierarchy.node(index);
        if (node.getMatrix() != null) {
            return new Matrix4d().set(node.getMatrix());
        }
        float[] turn = animation.value(index, node, NodeProperty.ROTATION, time);
        Quaterniond rotation = new Quaterniond(turn[0], turn[1], turn[2], turn[3]);
        return new Matrix4d()
                .translationRotateScale(
                        new Vector3d(animation.value(index, node, NodeProperty.TRANSLATION, time)),
                        rotation.lengthSquared() > 0 ? rotation.normalize() : rotation.identity(),
                        new Vector3d(animation.value(index, node, NodeProperty.SCALE, time)));
    }

    /** It keeps the x axis and the plane of x and y, which also undoes a mirror. A joint that is scaled to nothing is not turned. */
    private static Matrix4d withoutScale(Matrix4d matrix) {
        Vector3d x = matrix.getColumn(0, new Vector3d()).normalize();
        Vector3d z = new Vector3d(x).cross(matrix.getColumn(1, new Vector3d())).normalize();
        Matrix4d rigid = z.isFinite() ? new Matrix4d(new Matrix3d(x, new Vector3d(z).cross(x), z)) : new Matrix4d();
        return rigid.setTranslation(matrix.m30(), matrix.m31(), matrix.m32());
    }
}
