package dev.tactus.systems.ik;

import dev.tactus.components.rig.BvhPositions;
import dev.tactus.components.rig.Capsule;
import dev.tactus.components.rig.Framing;
import dev.tactus.components.rig.Limb;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Required;
import dev.tactus.ecs.section.Diagnostics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An entry of {@code ik.rigs}: a file, how it is framed, and the parts that its names do not give away. */
record RigEntry(
        @Required String file,
        BvhPositions positions,
        @Inline Framing framing,
        Optional<String> pelvis,
        Optional<String> head,
        Map<String, LimbEntry> limbs,
        Optional<List<Capsule>> capsules) {
    record LimbEntry(@Required List<String> joints, @Inline Limb.Shape shape) {}

    Optional<Rig> load(String name, ScenarioContext scenario) {
        return (file.equals("library:biped") ? Optional.of(Biped.rig()) : scenario.load(file, Rig.class, positions))
                .flatMap(found ->
                        scenario.attempt(name, () -> withParts(found, scenario).framed(framing)));
    }

    private Rig withParts(Rig found, Diagnostics diagnostics) {
        Predicate<String> isJoint = joint ->
                diagnostics.requireKnown("joint", joint, found.skeleton().names());
        Map<String, Limb> all = new LinkedHashMap<>();
        found.limbs().forEach(limb -> all.put(limb.name(), limb));
        limbs.forEach((name, entry) ->
                limb(name, entry, found.skeleton(), diagnostics).ifPresent(limb -> all.put(name, limb)));
        Rig rig = Rig.of(
                found.skeleton(), found.clips(), head.filter(isJoint).orElse(found.head()), List.copyOf(all.values()));
        List<Capsule> volumes = capsules.orElse(rig.capsules()).stream()
                .filter(capsule ->
                        Stream.of(capsule.from(), capsule.to()).filter(isJoint).count() == 2)
                .toList();
        return new Rig(
                rig.skeleton(),
                rig.clips(),
                pelvis.filter(isJoint).orElse(rig.pelvis()),
                rig.head(),
                rig.limbs(),
                volumes);
    }

    /** A limb is tried on the skeleton alone, so that its mistake has its own place. */
    private static Optional<Limb> limb(String name, LimbEntry entry, Skeleton skeleton, Diagnostics diagnostics) {
        if (!diagnostics.requireKnown("joint", entry.joints, skeleton.names()).equals(entry.joints)) {
            return Optional.empty();
        }
        return diagnostics
                .attempt(name, () -> Rig.of(skeleton, Map.of(), "", List.of(new Limb(name, entry.joints, entry.shape))))
                .map(rig -> rig.limbs().get(0));
    }
}
