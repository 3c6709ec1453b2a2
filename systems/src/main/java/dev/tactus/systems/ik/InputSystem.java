package dev.tactus.systems.ik;

import dev.tactus.components.ik.TrackerReport;
import dev.tactus.components.ik.Tracking;
import dev.tactus.components.rig.PoseFault;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.SwitchModule;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import java.util.List;

/** Carries out each {@link SwitchModule}, and hands each {@link TrackerReport} to the modifiers that follow its point. */
final class InputSystem implements SerialSystem {
    private static final Scratch<ModifierStack> STACK = Scratch.of(ModifierStack::new);

    /** A report's fields, and beside each the modifier's. */
    private static final List<FloatField> REPORTED = List.of(
            TrackerReport.POSITION_X,
            TrackerReport.POSITION_Y,
            TrackerReport.POSITION_Z,
            TrackerReport.ROTATION_X,
            TrackerReport.ROTATION_Y,
            TrackerReport.ROTATION_Z,
            TrackerReport.ROTATION_W);

    private static final List<FloatField> KEPT = REPORTED.stream()
            .map(field -> Tracking.LIST.floatField(field.name()))
            .toList();

    private final List<ModifierKind> kinds;

    InputSystem(List<ModifierKind> kinds) {
        this.kinds = kinds;
    }

    @Override
    public void declare(Access access) {
        ModifierStack.declare(access, kinds)
                .reads(SwitchModule.TYPE)
                .reads(TrackerReport.TYPE)
                .emits(PoseFault.TYPE)
                .uses(STACK)
                .changesPerTick(256);
    }

    @Override
    public void update(Tick tick) {
        Events switches = tick.events(SwitchModule.TYPE);
        for (int i = 0; i < switches.size(); i++) {
            long entity = switches.read(SwitchModule.ENTITY)[i];
            int module = switches.read(SwitchModule.MODULE)[i];
            if (!tick.has(entity, Rigged.TYPE)) {
                continue;
            }
            ModifierStack stack = tick.scratch(STACK).of(tick, entity);
            if (!switches.read(SwitchModule.ON)[i]) {
                stack.unload(module);
            } else if (!stack.load(module)) {
                PoseWriter.fault(tick, entity, PoseFault.Cause.NOT_LOADED, module);
            }
        }
        Events reports = tick.events(TrackerReport.TYPE);
        for (int i = 0; i < reports.size(); i++) {
            long entity = reports.read(TrackerReport.ENTITY)[i];
            if (!tick.has(entity, Rigged.TYPE)) {
                continue;
            }
            if (isSound(reports, i)) {
                hear(reports, i, entity, tick);
            } else {
                PoseWriter.fault(tick, entity, PoseFault.Cause.NOT_FINITE, reports.read(TrackerReport.POINT)[i]);
            }
        }
    }

    private static boolean isSound(Events reports, int report) {
        float turn = 0;
        for (int i = 0; i < REPORTED.size(); i++) {
            float value = reports.read(REPORTED.get(i))[report];
            if (!(Math.abs(value) < 1e6f)) {
                return false;
            }
            turn += i < 3 ? 0 : value * value;
        }
        return turn > 1e-6f;
    }

    private static void hear(Events reports, int report, long entity, Tick tick) {
        tick.scratch(STACK).of(tick, entity); // The modules that it was spawned with may track.
        Rows rows = tick.find(entity);
        Lists trackers = rows.write(Tracking.LIST);
        for (int at = trackers.start(rows.from()), end = at + trackers.size(rows.from()); at < end; at++) {
            if (trackers.read(Tracking.POINT)[at] != reports.read(TrackerReport.POINT)[report]) {
                continue;
            }
            for (int i = 0; i < KEPT.size(); i++) {
                trackers.write(KEPT.get(i))[at] = reports.read(REPORTED.get(i))[report];
            }
            trackers.write(Tracking.VALID_FOR)[at] = Math.max(tick.seconds(), trackers.read(Tracking.TIMEOUT)[at]);
        }
    }
}
