package dev.tactus.components.rig;

import dev.tactus.ecs.resource.StateWriter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A skeleton with its clips, and the parts of it that modifiers move. For a world, it is in metres, with Y up, facing +Z.
 *
 * @param clips by name. The first is the default
 * @param pelvis the joint that carries the body
 * @param head a joint that the pelvis carries, or an empty text. The joints between the two are the spine
 */
public record Rig(
        Skeleton skeleton,
        Map<String, Clip> clips,
        String pelvis,
        String head,
        List<Limb> limbs,
        List<Capsule> capsules) {
    /** The most limbs. */
    public static final int MAX_LIMBS = 64;

    /**
     * Copies the collections.
     *
     * @throws IllegalArgumentException for a missing joint, a limb that is no chain, or a bone of it without length
     */
    public Rig {
        clips = Collections.unmodifiableMap(new LinkedHashMap<>(clips));
        limbs = List.copyOf(limbs);
        capsules = List.copyOf(capsules);
        SkeletonAnalysis.check(skeleton, clips, pelvis, head, limbs, capsules);
    }

    /** Finds the head, and the limbs leftFoot, rightFoot, leftHand and rightHand, by the usual joint names, as far as it can. */
    public static Rig of(Skeleton skeleton, Map<String, Clip> clips) {
        return of(skeleton, clips, SkeletonAnalysis.headOf(skeleton), SkeletonAnalysis.limbsOf(skeleton));
    }

    /** Takes the lowest joint that carries the head and all limbs as the pelvis, and gives each part a capsule. */
    public static Rig of(Skeleton skeleton, Map<String, Clip> clips, String head, List<Limb> limbs) {
        String pelvis = SkeletonAnalysis.pelvisOf(skeleton, head, limbs);
        return new Rig(
                skeleton, clips, pelvis, head, limbs, SkeletonAnalysis.capsulesOf(skeleton, pelvis, head, limbs));
    }

    /** The same rig in a world's units and axes. */
    public Rig framed(Framing framing) {
        return new RigConverter(this, framing).result();
    }

    void fingerprint(StateWriter out) {
        for (int joint = 0; joint < skeleton.size(); joint++) {
            out.writeInt(skeleton.parent(joint));
        }
        skeleton.rest().fingerprint(out);
        clips.values().forEach(clip -> clip.fingerprint(out));
        out.writeInt(List.of(skeleton.names(), List.copyOf(clips.keySet()), pelvis, head)
                .hashCode());
        for (Limb limb : limbs) {
            Limb.Shape shape = limb.shape();
            out.writeInt(List.of(
                            limb.name(),
                            limb.joints(),
                            shape.kind().ordinal(),
                            shape.pole().x(),
                            shape.pole().y(),
                            shape.pole().z(),
                            shape.minBend(),
                            shape.maxBend(),
                            shape.swing())
                    .hashCode());
        }
        for (Capsule capsule : capsules) {
            out.writeInt(List.of(capsule.from(), capsule.to(), capsule.radius()).hashCode());
        }
    }
}
