package dev.tactus.systems.ik;

import dev.tactus.components.map.Ground;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.Rig;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The procedural points of the entity that is being posed, and the world as seen from its own space. */
@SuppressWarnings("NullAway.Init") // It is started before any other use.
public final class PosePoints {
    /** Working memory for a modifier. Nothing in it outlasts the call. */
    public final Vector3f spare = new Vector3f();

    public final Quaternionf spareRotation = new Quaternionf();

    final RigSpace placement = new RigSpace();
    final Vector3f other = new Vector3f();
    final Vector3d inWorld = new Vector3d();
    final Angle lean = new Angle();
    final Angle halfLook = new Angle();
    final Angle halfLookStep = new Angle();
    final Angle yaw = new Angle();
    CompiledRig rig;
    float softness;

    @Nullable
    Ground ground;

    private final PosePoint pelvis = new PosePoint();
    private final PosePoint head = new PosePoint();
    private final PosePoint[] limbs =
            Stream.generate(PosePoint::new).limit(Rig.MAX_LIMBS).toArray(PosePoint[]::new);

    PosePoints() {}

    /** Moving it carries the head and the arms along, as far as nothing holds them. */
    public PosePoint pelvis() {
        return pelvis;
    }

    /** The spine bends towards it. For a rig without a head it has no effect. */
    public PosePoint head() {
        return head;
    }

    public int limbCount() {
        return rig.limbs.length;
    }

    /** In the order of the rig's limbs. */
    public PosePoint limb(int index) {
        return limbs[Objects.checkIndex(index, limbCount())];
    }

    /** The index of the limb whose name has this id, or -1. */
    public int indexOf(int name) {
        return rig.limbOf(name);
    }

    public boolean isLeg(int limb) {
        return rig.limbs[limb].isLeg;
    }

    /** Where the entity is, and how it is turned and scaled. */
    public RigSpace placement() {
        return placement;
    }

    /** The y of the ground above or below a point, both in the entity's own space. */
    public float groundAt(float x, float z) {
        if (ground == null) {
            return 0;
        }
        placement.toWorld(x, 0, z, inWorld);
        return (float) ((ground.heightAt((float) inWorld.x, (float) inWorld.y, (float) inWorld.z) - inWorld.y)
                / placement.scale());
    }

    void start(CompiledRig posed, Pose pose) {
        rig = posed;
        pelvis.start(pose, posed.pelvis, true);
        head.start(pose, posed.head, false);
        for (int i = 0; i < posed.limbs.length; i++) {
            CompiledLimb limb = posed.limbs[i];
            PosePoint point = limbs[i];
            point.start(pose, limb.end(), limb.isLeg);
            point.base.set(pose.position(limb.joints[0]));
            point.length = limb.length;
            if (!limb.isLeg) {
                continue;
            }
            point.lift = point.animated.y - limb.ankleHeight;
            point.plantHeight = CompiledLimb.PLANT_SHARE * limb.length;
        }
    }
}
