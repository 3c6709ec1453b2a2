package dev.tactus.systems.ik;

import dev.tactus.components.map.Ground;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.OwnMotion;
import dev.tactus.components.rig.LoadedModule;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.PoseFault;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import org.jspecify.annotations.Nullable;

/** Poses an entity: animation, modifiers, one solve, and the outputs. Each thread reuses one instance. */
final class PosePipeline {
    private static final int PELVIS = Symbol.of("pelvis").id();

    private final Pose pose = new Pose(Skeleton.MAX_JOINTS);
    private final PosePoints points = new PosePoints();
    private final ModifierCall step = new ModifierCall();
    private final Animator animator = new Animator();
    private final SkeletonSolver solver = new SkeletonSolver();
    private final PoseColumns columns = new PoseColumns();
    private final ModifierRunner modifiers = new ModifierRunner(step);
    private final PoseWriter writer = new PoseWriter();

    void run(Rows rows, Tick tick, @Nullable Ground ground) {
        RigRegistry registry = tick.read(RigRegistry.RESOURCE);
        step.tick = tick;
        step.rows = rows;
        columns.show(rows);
        modifiers.show(rows, registry);
        writer.show(rows);
        int[] rigs = rows.read(Rigged.RIG);
        float[] turnRate = rows.read(Rigged.TURN_RATE);
        float[] playbackRate = rows.read(Rigged.PLAYBACK_RATE);
        float[] softness = rows.read(Rigged.SOFTNESS);
        Lists locks = rows.read(FootLockState.LIST);
        boolean carried = rows.has(Carried.TYPE);
        boolean runs = rows.has(OwnMotion.TYPE);
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            CompiledRig rig = registry.rig(rigs[row]);
            if (rig == null || !writer.hasRoom(row, rig) || locks.size(row) != rig.limbs.length) continue;
            step.row = row;
            // On a box, a platform or a carrier, the map's heights mean nothing.
            points.ground = carried || (runs && rows.read(OwnMotion.ALOFT)[row]) ? null : ground;
            points.softness = setting(registry, Rigged.SOFTNESS, softness[row]);
            animator.face(columns, row, setting(registry, Rigged.TURN_RATE, turnRate[row]) * tick.seconds());
            animator.pose(
                    rig,
                    columns,
                    row,
                    tick.seconds(),
                    setting(registry, Rigged.PLAYBACK_RATE, playbackRate[row]),
                    pose);
            modifyAndSolve(rig, row);
        }
    }

    private void modifyAndSolve(CompiledRig rig, int row) {
        points.placement.read(columns, row);
        points.start(rig, pose);
        modifiers.run(points);
        mendPoints(rig);
        solver.solve(rig, points, pose);
        writer.writeJoints(row, pose);
        writer.writeLimbs(step, points, pose, solver.reached);
    }

    /** The module that was loaded last and sets it has the say. */
    private float setting(RigRegistry registry, FloatField field, float own) {
        if (!registry.anySettings) return own;
        Lists loaded = step.rows.read(LoadedModule.LIST);
        for (int item = loaded.size(step.row) - 1; item >= 0; item--) {
            CompiledModule compiled = registry.module(loaded.read(LoadedModule.NAME)[loaded.start(step.row) + item]);
            if (compiled != null && !Float.isNaN(compiled.settings().getFloat(field.index()))) {
                return compiled.settings().getFloat(field.index());
            }
        }
        return own;
    }

    private void mendPoints(CompiledRig rig) {
        for (int limb = 0; limb < rig.limbs.length; limb++) {
            mend(points.limb(limb), rig.limbs[limb].isLeg, rig.limbs[limb].name);
        }
        mend(points.pelvis(), true, PELVIS);
        mend(points.head(), false, ReachModifiers.HEAD);
    }

    private void mend(PosePoint point, boolean held, int name) {
        if (point.isSound()) {
            return;
        }
        point.reset(held);
        PoseWriter.fault(step.tick, step.rows.entities()[step.row], PoseFault.Cause.NOT_FINITE, name);
    }
}
