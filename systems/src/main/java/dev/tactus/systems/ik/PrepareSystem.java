package dev.tactus.systems.ik;

import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.LimbState;
import dev.tactus.components.rig.PoseFault;
import dev.tactus.components.rig.Rigged;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import java.util.List;

/** Gives a new entity, or one whose rig has changed, an item for each joint and limb, before the pose phase. */
final class PrepareSystem implements RowSystem {
    private static final Scratch<ModifierStack> STACK = Scratch.of(ModifierStack::new);

    private final List<ModifierKind> kinds;

    PrepareSystem(List<ModifierKind> kinds) {
        this.kinds = kinds;
    }

    @Override
    public void declare(Access access) {
        ModifierStack.declare(access, kinds)
                .reads(Rigged.TYPE)
                .writes(Joint.LIST, LimbState.LIST, FootLockState.LIST)
                .edits(Joint.LIST, LimbState.LIST, FootLockState.LIST);
        access.emits(PoseFault.TYPE).uses(STACK).changesPerTick(256).grain(8192);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        RigRegistry registry = tick.read(RigRegistry.RESOURCE);
        int[] rigs = rows.read(Rigged.RIG);
        boolean[] opened = rows.read(PoseState.OPENED);
        Lists joints = rows.read(Joint.LIST);
        Lists limbs = rows.read(LimbState.LIST);
        Lists locks = rows.read(FootLockState.LIST);
        int[] unfit = rows.write(PoseState.UNFIT);
        boolean[] faulted = rows.write(PoseState.FAULTED);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (!opened[i]) {
                tick.scratch(STACK).of(tick, rows, i);
            }
            if (unfit[i] != 0) {
                PoseWriter.fault(tick, rows.entities()[i], PoseFault.Cause.NOT_LOADED, unfit[i]);
                unfit[i] = 0;
            }
            CompiledRig rig = registry.rig(rigs[i]);
            if (rig == null && !faulted[i]) {
                PoseWriter.fault(tick, rows.entities()[i], PoseFault.Cause.UNKNOWN_RIG, rigs[i]);
            }
            faulted[i] = rig == null;
            if (rig == null
                    || (joints.size(i) == rig.skeleton.size()
                            && limbs.size(i) == rig.limbs.length
                            && locks.size(i) == rig.limbs.length)) {
                continue;
            }
            fit(rows, i, Joint.LIST, rig.skeleton.size(), tick);
            fit(rows, i, LimbState.LIST, rig.limbs.length, tick);
            fit(rows, i, FootLockState.LIST, rig.limbs.length, tick);
        }
    }

    private static void fit(Rows rows, int row, ListComponent<?> type, int size, Tick tick) {
        Lists lists = rows.write(type);
        lists.resize(row, Math.min(size, Math.max(type.reserve(), lists.size(row))));
        for (int item = lists.size(row); item < size; item++) {
            tick.commands().append(rows.entities()[row], type);
        }
    }
}
