package dev.tactus.systems.ik;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.components.ik.FootOnGround;
import dev.tactus.components.ik.PelvisOffset;
import dev.tactus.components.rig.Clip;
import dev.tactus.components.rig.Limb;
import dev.tactus.components.rig.PoseFault;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.components.rig.Stance;
import dev.tactus.ecs.data.Symbol;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class OtherFiguresTest {
    /** Six legs of five joints each, spread round a body that is 0.6 m up. */
    private static Skeleton insect() {
        List<String> names = new ArrayList<>(List.of("body"));
        IntList parents = IntArrayList.of(-1);
        FloatBuffer rest = FloatBuffer.allocate(31 * Clip.STRIDE);
        Clip.put(new Vector3f(0, 0.6f, 0), new Quaternionf(), rest);
        for (int leg = 0; leg < 6; leg++) {
            for (int joint = 0; joint < 5; joint++) {
                parents.add(joint == 0 ? 0 : names.size() - 1);
                names.add(leg + "." + joint);
                Clip.put(new Vector3f(0.2f, joint < 3 ? 0.1f : -0.45f, 0).rotateY(leg), new Quaternionf(), rest);
            }
        }
        return new Skeleton(names, parents.toIntArray(), rest.array());
    }

    private static Stage stage(int... joints) {
        List<Limb> legs = IntStream.range(0, 6)
                .mapToObj(leg -> Limb.of(
                        "leg" + leg,
                        Limb.Kind.LEG,
                        IntStream.of(joints)
                                .mapToObj(joint -> leg + "." + joint)
                                .toArray(String[]::new)))
                .toList();
        Stage stage = new Stage(Rig.of(insect(), Map.of(), "", legs), (column, row) -> 0.2f * (column - 10), Map.of());
        stage.add(FootOnGround.LIST, 200);
        stage.add(PelvisOffset.LIST, 100);
        stage.step(2);
        for (int leg = 0; leg < 6; leg++) {
            stage.assertAt(leg + ".4", 10 + Math.cos(leg), 0.2 * Math.cos(leg), 10 - Math.sin(leg));
            assertThat(stage.limb(leg).reached()).isTrue();
        }
        stage.assertBonesKeepTheirLengths();
        return stage;
    }

    @Test
    void sixLongLegsStandOnASlope() {
        Stage stage = stage(0, 1, 2, 3, 4);
        assertThat(stage.world.get(stage.entity, Stance.FOOT_ERROR)).isLessThan(1e-4f);
    }

    @Test
    void twistJointsTurnWithTheirBones() {
        Stage stage = stage(0, 2, 4);
        assertThat(stage.rotation("0.1").equals(stage.rotation("0.0"), 1e-6f)).isTrue();
        assertThat(stage.rotation("0.3").equals(stage.rotation("0.2"), 1e-6f)).isTrue();
        assertThat(stage.rotation("0.2").equals(stage.rotation("0.0"), 1e-2f)).isFalse();
    }

    @Test
    void aLimbThatCannotBeSolvedIsRefused() {
        assertThatThrownBy(() ->
                        Rig.of(insect(), Map.of(), "", List.of(Limb.of("leg", Limb.Kind.LEG, "0.0", "knee", "0.4"))))
                .hasMessageContaining("no joint \"knee\"");
        assertThatThrownBy(() ->
                        Rig.of(insect(), Map.of(), "", List.of(Limb.of("leg", Limb.Kind.LEG, "0.0", "1.1", "0.4"))))
                .hasMessageContaining("no chain");
        float[] point = {0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1};
        assertThatThrownBy(() -> Rig.of(
                        new Skeleton(List.of("a", "b", "c"), new int[] {-1, 0, 1}, point),
                        Map.of(),
                        "",
                        List.of(Limb.of("leg", Limb.Kind.LEG, "a", "b", "c"))))
                .hasMessageContaining("no length");
    }

    @Test
    void anUnknownRigIsReportedOnce() {
        Stage stage = Stage.level();
        stage.world.set(
                stage.entity,
                Rigged.TYPE.builder().with(Rigged.RIG, Symbol.of("dragon")).build());
        assertThat(stage.step(3).faults)
                .containsExactly(new PoseFault(stage.entity, PoseFault.Cause.UNKNOWN_RIG, Symbol.of("dragon")));
        assertThat(new SolvedBody().read(stage.world, stage.entity)).isFalse();
    }
}
