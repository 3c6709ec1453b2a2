package dev.tactus.systems.ik;

import dev.tactus.components.rig.Pose;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One procedural point, in the entity's own space and before its scale. Modifiers edit it in place. */
public final class PosePoint {
    /** Where it is to be. */
    public final Vector3f position = new Vector3f();

    /** How its joint is to be turned. For the head and arms, it counts only as far as {@link #turn} has set it. */
    public final Quaternionf rotation = new Quaternionf();

    /** For a limb, the direction in which its middle is to point. Zero keeps the animation's. */
    public final Vector3f pole = new Vector3f();

    final Vector3f animated = new Vector3f();
    final Quaternionf animatedRotation = new Quaternionf();
    final Vector3f base = new Vector3f();

    /** How far it stays where it is when the body moves, and is not carried along. */
    float hold;

    float turnHold;
    float lift;
    float plantHeight;

    /** How far a foot has been moved up for the ground's sake so far, which a later modifier must not do again. */
    float floor;

    float length;

    PosePoint() {}

    /** Where the animation has it. */
    public Vector3fc animated() {
        return animated;
    }

    /** For a limb, where the animation has its first joint. */
    public Vector3fc base() {
        return base;
    }

    /** Of a limb, when it is stretched. */
    public float length() {
        return length;
    }

    /** For a foot, how far it is off the ground that it means to stand on. */
    public float lift() {
        return lift;
    }

    public boolean isPlanted() {
        return lift < plantHeight;
    }

    /** Moves a foot up from the ground, which is what makes it leave it. */
    public void raise(float height) {
        position.y += height;
        lift += height;
    }

    /** Takes it towards a place, where it then stays however the body moves. */
    public void pull(Vector3fc to, float weight) {
        lift += (to.y() - position.y) * weight;
        position.lerp(to, weight);
        hold += (1 - hold) * weight;
    }

    /** Turns it towards a rotation, by a share from 0 to 1. */
    public void turn(Quaternionfc to, float weight) {
        rotation.nlerp(to, weight);
        turnHold += (1 - turnHold) * weight;
    }

    void start(Pose pose, int joint, boolean held) {
        animated.set(pose.position(joint));
        animatedRotation.set(pose.rotation(joint));
        plantHeight = Float.NEGATIVE_INFINITY;
        lift = 0;
        floor = 0;
        reset(held);
    }

    void reset(boolean held) {
        position.set(animated);
        rotation.set(animatedRotation);
        pole.zero();
        hold = held ? 1 : 0;
        turnHold = hold;
    }

    /** Its squares must be finite too. */
    boolean isSound() {
        return position.lengthSquared() + pole.lengthSquared() < 1e24f
                && rotation.lengthSquared() > 0
                && Float.isFinite(rotation.lengthSquared() + hold + turnHold + lift);
    }
}
