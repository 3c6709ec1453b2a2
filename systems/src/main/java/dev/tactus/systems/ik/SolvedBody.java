package dev.tactus.systems.ik;

import dev.tactus.components.motion.Position;
import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Stance;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.systems.math.Capsules;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One entity's solved joints and hit capsules in the world, for a host or a system. Nothing but the constructor
 * allocates. Call {@link #read} again after each tick.
 */
@SuppressWarnings("NullAway.Init") // It reads an entity before any other use.
public final class SolvedBody {
    private final RigSpace placement = new RigSpace();
    private final Vector3d inWorld = new Vector3d();
    private final Vector3f start = new Vector3f();
    private final Vector3f way = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private CompiledRig rig;
    private Lists joints;
    private int first;
    private int hit = -1;

    public SolvedBody() {}

    /** Declares what a system needs to use one. */
    public static Access declare(Access access) {
        return access.looksUp(Rigged.TYPE, Position.TYPE, Stance.TYPE, Joint.LIST)
                .reads(RigRegistry.RESOURCE);
    }

    /** Returns false for an entity that is gone, is not rigged, or has not been posed yet. */
    public boolean read(WorldView world, long entity) {
        return world.has(entity, Rigged.TYPE) && read(world, entity, world.read(RigRegistry.RESOURCE));
    }

    boolean read(WorldView world, long entity, RigRegistry registry) {
        CompiledRig known = registry.rigOf(world, entity);
        if (known == null) {
            return false;
        }
        Rows rows = world.find(entity);
        rig = known;
        joints = rows.read(Joint.LIST);
        first = joints.start(rows.from());
        placement.read(rows, rows.from());
        return joints.size(rows.from()) == known.skeleton.size() && placement.isKnown();
    }

    public Rig rig() {
        return rig.rig;
    }

    /** The index of the joint, or of the end of the limb, whose name has this id, or -1. */
    public int jointOf(int name) {
        return rig.jointOf(name);
    }

    /** In the world, in metres. */
    public Vector3f position(int joint, Vector3f into) {
        return toWorld(joint, into.zero());
    }

    /** In the world. */
    public Quaternionf rotation(int joint, Quaternionf into) {
        return placement.rotation(into).mul(ownRotation(joint));
    }

    /** Takes a point from a joint's space to the world, in place. */
    public Vector3f toWorld(int joint, Vector3f point) {
        ownRotation(joint).transformUnit(point).add(ownPosition(joint, from));
        return point.set(placement.toWorld(point.x, point.y, point.z, inWorld));
    }

    /** Like {@link #toWorld} for a point and a rotation, but the point stays relative to the entity's position. */
    void toWorldAxes(int joint, Vector3f point, Quaternionf rotation) {
        rotation.premul(ownRotation(joint));
        turn.transformUnit(point).add(ownPosition(joint, from)).mul(placement.scale());
        placement.rotation(turn).transformUnit(point);
        rotation.premul(turn);
    }

    /** Gives the ends of one of the rig's capsules, and returns its radius. */
    public float capsule(int index, Vector3f oneEnd, Vector3f otherEnd) {
        position(rig.capsuleJoints[2 * index], oneEnd);
        position(rig.capsuleJoints[2 * index + 1], otherEnd);
        return rig.rig.capsules().get(index).radius() * placement.scale();
    }

    /** How much of a line lies before the first capsule that it meets, from 0 to 1, or infinity if it meets none. */
    public double firstHit(Vector3fc lineStart, Vector3fc lineEnd) {
        placement.toOwn(lineStart.x(), lineStart.y(), lineStart.z(), start);
        placement.toOwn(lineEnd.x(), lineEnd.y(), lineEnd.z(), way).sub(start);
        double nearest = Double.POSITIVE_INFINITY;
        hit = -1;
        for (int index = 0; index < rig.capsuleJoints.length / 2; index++) {
            double share = Capsules.firstHit(
                    start,
                    way,
                    ownPosition(rig.capsuleJoints[2 * index], from),
                    ownPosition(rig.capsuleJoints[2 * index + 1], to),
                    rig.rig.capsules().get(index).radius());
            if (!(share < nearest)) {
                continue;
            }
            nearest = share;
            hit = index;
        }
        return nearest;
    }

    /** The index of the capsule that the last {@link #firstHit} met, or -1. */
    public int capsuleHit() {
        return hit;
    }

    private Vector3f ownPosition(int joint, Vector3f into) {
        int at = first + Objects.checkIndex(joint, rig.skeleton.size());
        return into.set(
                joints.read(Joint.POSITION_X)[at],
                joints.read(Joint.POSITION_Y)[at],
                joints.read(Joint.POSITION_Z)[at]);
    }

    private Quaternionf ownRotation(int joint) {
        int at = first + Objects.checkIndex(joint, rig.skeleton.size());
        return turn.set(
                joints.read(Joint.ROTATION_X)[at],
                joints.read(Joint.ROTATION_Y)[at],
                joints.read(Joint.ROTATION_Z)[at],
                joints.read(Joint.ROTATION_W)[at]);
    }
}
