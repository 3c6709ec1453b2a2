package dev.tactus.components.rig;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the parts of a skeleton, and checks those that it is given. */
final class SkeletonAnalysis {
    /** For each joint of a limb, its usual names without the side, the likeliest first. */
    private static final List<String> LEG =
            List.of("upleg upperleg upperleg01 thigh hip", "lowerleg lowerleg01 shin calf knee leg", "foot ankle");

    private static final List<String> ARM = List.of(
            "upperarm upperarm01 uparm arm shldr shoulder", "forearm lowerarm lowerarm01 lowarm elbow", "hand wrist");

    private SkeletonAnalysis() {}

    static String headOf(Skeleton skeleton) {
        return find(skeleton, "head").orElse("");
    }

    static List<Limb> limbsOf(Skeleton skeleton) {
        return Stream.of(
                        limb(skeleton, "left", "Foot", Limb.Kind.LEG),
                        limb(skeleton, "right", "Foot", Limb.Kind.LEG),
                        limb(skeleton, "left", "Hand", Limb.Kind.ARM),
                        limb(skeleton, "right", "Hand", Limb.Kind.ARM))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Limb> limb(Skeleton skeleton, String side, String end, Limb.Kind kind) {
        String letter = side.substring(0, 1);
        String[] joints = (kind == Limb.Kind.LEG ? LEG : ARM)
                .stream()
                        .flatMap(names -> Stream.of(names.split(" ", -1))
                                .flatMap(name -> Stream.of(side + name, letter + name, name + letter, name + side))
                                .flatMap(name -> find(skeleton, name).stream())
                                .limit(1))
                        .toArray(String[]::new);
        return joints.length < 3
                ? Optional.empty()
                : Optional.of(Limb.of(side + end, kind, joints))
                        .filter(limb -> faultOf(skeleton, limb).isEmpty());
    }

    /** Without regard to case, to marks between words, and to a prefix such as {@code mixamorig:}. */
    private static Optional<String> find(Skeleton skeleton, String plain) {
        return skeleton.names().stream()
                .filter(name -> name.toLowerCase(Locale.ROOT)
                        .replaceFirst("^(.*:|mixamorig|bip0*1|def-)", "")
                        .replaceAll("[^a-z0-9]", "")
                        .equals(plain))
                .findFirst();
    }

    static String pelvisOf(Skeleton skeleton, String head, List<Limb> limbs) {
        int[] parts = Stream.concat(
                        Stream.of(head).filter(name -> !name.isEmpty()),
                        limbs.stream().map(limb -> limb.joints().get(0)))
                .mapToInt(skeleton::indexOf)
                .toArray();
        int pelvis = parts.length < 2
                ? 0
                : IntStream.range(0, skeleton.size())
                        .filter(joint -> IntStream.of(parts).allMatch(part -> skeleton.carries(joint, part)))
                        .max()
                        .orElse(0);
        return skeleton.names().get(pelvis);
    }

    static List<Capsule> capsulesOf(Skeleton skeleton, String pelvis, String head, List<Limb> limbs) {
        Pose rest = Pose.of(skeleton, skeleton.rest(), 0);
        ToDoubleBiFunction<String, String> length =
                (from, to) -> rest.position(skeleton.indexOf(from)).distance(rest.position(skeleton.indexOf(to)));
        List<Capsule> capsules = new ArrayList<>();
        if (!head.isEmpty() && skeleton.carries(skeleton.indexOf(pelvis), skeleton.indexOf(head))) {
            float trunk = (float) length.applyAsDouble(pelvis, head);
            capsules.add(new Capsule(pelvis, skeleton.names().get(skeleton.parent(skeleton.indexOf(head))), trunk / 5));
            capsules.add(new Capsule(head, head, trunk / 6));
        }
        for (Limb limb : limbs) {
            for (int i = 1; i < limb.joints().size(); i++) {
                String from = limb.joints().get(i - 1);
                capsules.add(new Capsule(
                        from,
                        limb.joints().get(i),
                        (float) length.applyAsDouble(from, limb.joints().get(i)) / 6));
            }
        }
        return capsules;
    }

    static void check(
            Skeleton skeleton,
            Map<String, Clip> clips,
            String pelvis,
            String head,
            List<Limb> limbs,
            List<Capsule> capsules) {
        clips.forEach((name, clip) -> require(
                clip.joints == skeleton.size(),
                "clip \"" + name + "\" is for " + clip.joints + " joints, and the skeleton has " + skeleton.size()));
        int carrier = skeleton.indexOf(pelvis);
        require(
                head.isEmpty() || skeleton.carries(carrier, skeleton.indexOf(head)),
                "the head \"" + head + "\" does not hang on the pelvis \"" + pelvis + "\"; name another");
        require(limbs.size() <= Rig.MAX_LIMBS, "a rig has at most " + Rig.MAX_LIMBS + " limbs");
        Set<String> names = new HashSet<>(Set.of("", "pelvis", "head"));
        for (Limb limb : limbs) {
            require(names.add(limb.name()), "the name \"" + limb.name() + "\" is taken; give each limb its own");
            String fault = faultOf(skeleton, limb);
            require(fault.isEmpty(), "in limb \"" + limb.name() + "\", " + fault);
        }
        for (Capsule capsule : capsules) {
            skeleton.indexOf(capsule.from());
            skeleton.indexOf(capsule.to());
            require(capsule.radius() >= 0, "a capsule's radius cannot be " + capsule.radius());
        }
    }

    private static String faultOf(Skeleton skeleton, Limb limb) {
        Pose rest = Pose.of(skeleton, skeleton.rest(), 0);
        for (int i = 1; i < limb.joints().size(); i++) {
            int above = skeleton.indexOf(limb.joints().get(i - 1));
            int below = skeleton.indexOf(limb.joints().get(i));
            String pair =
                    "\"" + limb.joints().get(i) + "\" and \"" + limb.joints().get(i - 1) + "\"";
            if (!skeleton.carries(above, below)) {
                return pair + " are no chain; list the joints from the body outwards";
            }
            if (!(rest.position(above).distance(rest.position(below))
                    > 1e-6 * (1e-6 + rest.position(above).length()))) {
                return pair + " are in one place, so the bone has no length; name another joint";
            }
        }
        return "";
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
