package dev.tactus.systems.ik;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.map.Heights;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.LimbState;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.PoseFault;
import dev.tactus.components.rig.PoseModule;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Rigs;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A world with one figure, whose ground and modules a test chooses. */
final class Stage {
    static final int LEFT_FOOT = 0;
    static final int RIGHT_FOOT = 1;
    static final int RIGHT_HAND = 3;
    static final Rig BIPED = Biped.rig();

    final World world;
    final long entity;
    final List<PoseFault> faults = new ArrayList<>();
    private final ModifierStack stack = new ModifierStack();

    Stage(Rig rig, Heights heights, Map<String, PoseModule> modules, ModifierKind... kinds) {
        WorldBuilder builder = World.builder()
                .checked(true)
                .plugin(new IkPlugin())
                .resource(
                        GridMap.RESOURCE,
                        GridMap.of(64, 64, (column, row) -> false).withHeights(heights))
                .resource(Rigs.RESOURCE, new Rigs(Map.of("biped", rig), modules));
        for (ModifierKind kind : kinds) {
            builder.extend(IkPlugin.KINDS, kind);
        }
        world = builder.build();
        world.onEvent(PoseFault.TYPE, faults::add);
        entity = world.spawn(Rigged.TYPE.defaults(), new Position(10, 0, 10), new Velocity(0, 0, 0));
        world.set(entity, Rigged.SOFTNESS, 0);
        world.set(entity, Rigged.PLAYBACK_RATE, 0);
    }

    static Stage level(ModifierKind... kinds) {
        return new Stage(BIPED, (column, row) -> 0, Map.of(), kinds);
    }

    ModifierStack stack() {
        return stack.of(world, entity);
    }

    List<Integer> order() {
        return IntStream.range(0, stack().size()).mapToObj(stack()::idAt).toList();
    }

    /** Adds a modifier, and sets each field that is named to the number after it. */
    int add(ListComponent<?> kind, float priority, Object... fields) {
        int id = stack().add(kind, priority);
        for (int i = 0; i < fields.length; i += 2) {
            stack().set(id, (FloatField) fields[i], ((Number) fields[i + 1]).floatValue());
        }
        return id;
    }

    Stage step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.step();
        }
        return this;
    }

    SolvedBody body() {
        SolvedBody body = new SolvedBody();
        assertThat(body.read(world, entity)).isTrue();
        return body;
    }

    Vector3f joint(String name) {
        return body().position(body().jointOf(Symbol.of(name).id()), new Vector3f());
    }

    Quaternionf rotation(String name) {
        return body().rotation(body().jointOf(Symbol.of(name).id()), new Quaternionf());
    }

    LimbState limb(int index) {
        return world.get(entity, LimbState.LIST).get(index);
    }

    void assertAt(String joint, double x, double y, double z) {
        assertThat(joint(joint).distance((float) x, (float) y, (float) z))
                .as("%s is at %s", joint, joint(joint))
                .isLessThan(1e-4f * world.get(entity, Rigged.SCALE));
    }

    void assertBonesKeepTheirLengths() {
        Skeleton skeleton = body().rig().skeleton();
        Pose rest = Pose.of(skeleton, skeleton.rest(), 0);
        List<Joint> joints = world.get(entity, Joint.LIST);
        for (int joint = 1; joint < skeleton.size(); joint++) {
            int parent = skeleton.parent(joint);
            assertThat(joints.get(joint).position().distance(joints.get(parent).position()))
                    .isCloseTo(rest.position(joint).distance(rest.position(parent)), within(1e-5f));
        }
    }
}
