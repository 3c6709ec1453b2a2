package dev.tactus.systems.ik;

import dev.tactus.components.ik.Crouch;
import dev.tactus.components.ik.PelvisOffset;
import org.joml.Vector3f;

/** {@link Crouch} and {@link PelvisOffset}. */
final class BodyModifiers {
    private BodyModifiers() {}

    static void crouch(PosePoints points, ModifierCall step) {
        points.pelvis().position.y -= step.weight() * step.get(Crouch.DEPTH);
        double lean = Math.toRadians(step.weight() * step.get(Crouch.LEAN));
        if (lean == 0) {
            return;
        }
        Vector3f trunk =
                points.spare.set(points.head().animated()).sub(points.pelvis().animated());
        float sine = (float) points.lean.of(lean).sine;
        float versine = 1 - (float) points.lean.cosine;
        points.head().position.add(0, -trunk.y * versine - trunk.z * sine, trunk.y * sine - trunk.z * versine);
    }

    static void followFeet(PosePoints points, ModifierCall step) {
        PosePoint pelvis = points.pelvis();
        float offset = Float.POSITIVE_INFINITY;
        for (int limb = 0; limb < points.limbCount(); limb++) {
            if (!points.isLeg(limb)) {
                continue;
            }
            PosePoint foot = points.limb(limb);
            Vector3f leg = points.spare
                    .set(foot.base())
                    .add(pelvis.position)
                    .sub(pelvis.animated())
                    .sub(foot.position);
            // As far as the leg stretches before it softens.
            float reach =
                    Math.max(foot.length() * (1 - points.softness), foot.base().distance(foot.animated()));
            float room = reach * reach - leg.x * leg.x - leg.z * leg.z;
            // No drop brings a foot nearer that is too far to the side.
            float highest = room > 0 ? (float) Math.sqrt(room) - leg.y : Float.POSITIVE_INFINITY;
            offset = Math.min(offset, Math.min(foot.position.y - foot.animated().y(), highest));
        }
        if (offset != Float.POSITIVE_INFINITY) {
            pelvis.position.y += step.weight() * Math.max(offset, -step.get(PelvisOffset.MAX_DROP));
        }
    }
}
