package dev.tactus.systems.ik;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.ik.Crouch;
import dev.tactus.components.ik.FootOnGround;
import dev.tactus.components.ik.Grab;
import dev.tactus.components.ik.LookAt;
import dev.tactus.components.ik.PelvisOffset;
import dev.tactus.components.ik.Stomp;
import dev.tactus.components.rig.AnimationLayer;
import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.LoadedModule;
import dev.tactus.components.rig.Modifier;
import dev.tactus.components.rig.PoseFault;
import dev.tactus.components.rig.PoseModule;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.SwitchModule;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class StackTest {
    private static final int STOMP = Symbol.of("stomp").id();

    /** A plugin's kind: it multiplies the pelvis's height. */
    record Squash(@Default("0.5") float factor) {
        static final ListComponent<Squash> LIST =
                ListComponent.of(MethodHandles.lookup(), "test.squash", Squash.class, 16);
        static final FloatField FACTOR = LIST.floatField("factor");
    }

    private static final ModifierKind SQUASH =
            ModifierKind.of(Squash.LIST, 10, (points, step) -> points.pelvis().position.y *= step.get(Squash.FACTOR));

    private static final float HIPS = 0.963f;

    @Test
    void swappingTwoPrioritiesSwapsTheSums() {
        Stage stage = Stage.level(SQUASH);
        int crouch = stage.add(Crouch.LIST, 2, Crouch.DEPTH, 0.2);
        stage.add(Squash.LIST, 1);
        stage.step(1).assertAt("Hips", 10, (HIPS - 0.2) * 0.5, 10);
        stage.stack().set(crouch, Modifier.PRIORITY, 0);
        stage.step(1).assertAt("Hips", 10, HIPS * 0.5 - 0.2, 10);
    }

    @Test
    void aModifierBetweenFootAndPelvisSeesTheFirstsOutputAlone() {
        float[] seen = new float[2];
        Stage stage = new Stage(
                Stage.BIPED, (column, row) -> -0.25f, Map.of(), ModifierKind.of(Squash.LIST, 0, (points, step) -> {
                    seen[0] = points.limb(Stage.LEFT_FOOT).position.y;
                    seen[1] = points.pelvis().position.y;
                }));
        stage.add(PelvisOffset.LIST, 100);
        stage.stack().addAfter(stage.add(FootOnGround.LIST, 200), Squash.LIST);
        stage.step(1).assertAt("Hips", 10, HIPS - 0.25, 10);
        assertThat(seen).containsExactly(new float[] {0.08f - 0.25f, HIPS}, within(1e-4f));
    }

    @Test
    void theOrderAndEachModifiersFieldsMatchAModel() {
        record Entry(int id, float priority) {}
        List<Entry> model = new ArrayList<>();
        List<Integer> ran = new ArrayList<>();
        Stage stage =
                Stage.level(ModifierKind.of(Squash.LIST, 0, (points, step) -> ran.add((int) step.get(Squash.FACTOR))));
        SplittableRandom random = new SplittableRandom(6);
        for (int round = 0; round < 2000; round++) {
            int priority = random.nextInt(4);
            if (model.isEmpty() || random.nextBoolean()) {
                int id = stage.add(Squash.LIST, priority);
                assertThat(id == ModifierStack.NONE).isEqualTo(model.size() == 16);
                if (id != ModifierStack.NONE) {
                    stage.stack().set(id, Squash.FACTOR, id);
                    model.add(new Entry(id, priority));
                }
            } else {
                int id = model.remove(random.nextInt(model.size())).id();
                if (random.nextInt(4) > 0) {
                    stage.stack().remove(id);
                } else {
                    stage.stack().set(id, Modifier.PRIORITY, priority);
                    model.add(new Entry(id, priority));
                }
            }
            model.sort(Comparator.comparing(Entry::priority).reversed().thenComparing(Entry::id));
            ran.clear();
            assertThat(stage.step(1).order())
                    .isEqualTo(model.stream().map(Entry::id).toList())
                    .isEqualTo(ran);
        }
    }

    @Test
    void weightAndFadesScaleAModifier() {
        Stage stage = Stage.level();
        int crouch = stage.add(Crouch.LIST, 1, Crouch.DEPTH, 0.4, Modifier.WEIGHT, 0.5);
        stage.stack().fade(crouch, 1, 0.5f);
        stage.step(15).assertAt("Hips", 10, HIPS - 0.1, 10);
        stage.step(20).assertAt("Hips", 10, HIPS - 0.2, 10);
        stage.stack().remove(crouch);
        stage.step(12).assertAt("Hips", 10, HIPS - 0.04, 10);
        assertThat(stage.order()).containsExactly(crouch);
        assertThat(stage.step(3).order()).isEmpty();
    }

    private static Stage withModule() {
        return new Stage(
                Stage.BIPED,
                (column, row) -> 0,
                Map.of(
                        "stomp",
                        new PoseModule(
                                List.of(AnimationLayer.LIST
                                        .builder()
                                        .with(AnimationLayer.CLIP, Symbol.of("wave"))
                                        .with(AnimationLayer.MASK, Symbol.of("RightArm"))
                                        .build()),
                                PoseModule.of(Stomp.LIST.defaults(), new Crouch(0.1f, 0))
                                        .modifiers(),
                                Map.of("playbackRate", 2f))));
    }

    @Test
    void aModuleTakesAwayExactlyWhatItBrought() {
        Stage stage = withModule();
        int own = stage.add(Crouch.LIST, 160, Crouch.DEPTH, 0.3);
        List<Joint> before = stage.step(1).world.get(stage.entity, Joint.LIST);
        Vector3f leftHand = stage.joint("LeftHand");
        stage.world.offer(new SwitchModule(stage.entity, Symbol.of("stomp"), true));
        stage.world.offer(new SwitchModule(stage.entity, Symbol.of("stomp"), true));
        assertThat(stage.step(12).order().stream().map(stage.stack()::kindOf))
                .isEqualTo(List.of(Stomp.LIST, Crouch.LIST, Crouch.LIST));
        assertThat(stage.world.get(stage.entity, AnimationLayer.LIST))
                .singleElement()
                .satisfies(layer ->
                        assertThat(layer.time()).as("at the module's rate").isCloseTo(0.8f, within(1e-5f)));
        assertThat(stage.joint("RightHand").y).isGreaterThan(leftHand.y + 0.3f);
        assertThat(stage.joint("LeftHand").y).as("outside the mask").isCloseTo(leftHand.y - 0.1f, within(0.01f));
        stage.stack().unload(STOMP);
        stage.world.set(stage.entity, PoseState.STILL_TIME, 0);
        assertThat(stage.step(1).order()).containsExactly(own);
        assertThat(stage.world.get(stage.entity, AnimationLayer.LIST)).isEmpty();
        assertThat(stage.world.get(stage.entity, Joint.LIST)).isEqualTo(before);
    }

    @Test
    void aModuleThatIsUnknownOrDoesNotFitAddsNothing() {
        Stage stage = withModule();
        List<Integer> full = List.of(stage.add(Crouch.LIST, 2), stage.add(Crouch.LIST, 1));
        stage.world.offer(new SwitchModule(stage.entity, Symbol.of("stomp"), true));
        stage.world.offer(new SwitchModule(stage.entity, Symbol.of("wave"), true));
        assertThat(stage.step(1).order()).isEqualTo(full);
        assertThat(stage.faults)
                .extracting(PoseFault::cause)
                .containsExactly(PoseFault.Cause.NOT_LOADED, PoseFault.Cause.NOT_LOADED);
    }

    @Test
    void changingAStackAllocatesNothing() {
        Stage stage = withModule().step(1);
        com.sun.management.ThreadMXBean meter = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int pass = 0; pass < 5; pass++) {
            long before = meter.getCurrentThreadAllocatedBytes();
            ModifierStack stack = stage.stack();
            stack.load(STOMP);
            int id = stack.addAfter(stack.idAt(0), Grab.LIST);
            stack.set(id, Modifier.PRIORITY, 900).set(id, Grab.X, 1).remove(stack.idAt(0));
            stack.unload(STOMP);
            least = Math.min(least, meter.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void aKindThatGivesNoNumberIsIgnoredWithAnEvent() {
        Stage stage = Stage.level(SQUASH);
        stage.add(Squash.LIST, 1, Squash.FACTOR, Float.NaN);
        stage.step(1).assertAt("Hips", 10, HIPS, 10);
        assertThat(stage.faults)
                .containsExactly(new PoseFault(stage.entity, PoseFault.Cause.NOT_FINITE, Symbol.of("pelvis")));
    }

    private static Stage withFadingCrouch() {
        Stage stage = new Stage(
                Stage.BIPED,
                (column, row) -> 0,
                Map.of(
                        "stomp",
                        PoseModule.of(new PoseModule.Part(new Crouch(0.4f, 0), Float.NaN, 1, 0.1f, 1)),
                        "look",
                        PoseModule.of(LookAt.LIST.defaults())));
        stage.stack().load(STOMP);
        stage.step(10).stack().unload(STOMP);
        return stage.step(15);
    }

    @Test
    void aModuleThatIsLoadedAgainTakesOverFromItself() {
        Stage stage = withFadingCrouch();
        stage.stack().load(STOMP);
        stage.step(1).assertAt("Hips", 10, HIPS - 0.4 * (0.5 + 1 / 3.0), 10);
        stage.step(5).assertAt("Hips", 10, HIPS - 0.4, 10);
    }

    @Test
    void aLoadThatFailsCutsNoFadeShort() {
        Stage stage = withFadingCrouch();
        stage.add(LookAt.LIST, 0);
        stage.add(LookAt.LIST, 0);
        assertThat(stage.stack().load(Symbol.of("look").id())).isFalse();
        stage.step(3).assertAt("Hips", 10, HIPS - 0.16, 10);
    }

    @Test
    void aListThatAHostEmptiesBreaksNothing() {
        Stage stage = withFadingCrouch();
        stage.world.set(stage.entity, Crouch.LIST, List.of());
        assertThat(stage.step(20).order()).isEmpty();
    }

    @Test
    void aModuleThatDoesNotFitAtSpawnIsReported() {
        Stage stage = withModule();
        long full = stage.world.spawn(
                Rigged.TYPE.defaults(), new Crouch(0, 0), new Crouch(0, 0), new LoadedModule("stomp"));
        assertThat(stage.step(3).faults)
                .containsExactly(new PoseFault(full, PoseFault.Cause.NOT_LOADED, Symbol.of("stomp")));
    }
}
