package dev.tactus.systems.smart;

import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Position;
import dev.tactus.components.smart.Acted;
import dev.tactus.components.smart.Switch;
import dev.tactus.components.smart.SwitchedOn;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector3f;

/** Counts each switch's uses, and opens what it opens. */
final class SwitchSystem implements RowSystem {
    private static final Reason ON = Reason.of("tactus.switched-on", "goes on after {} uses");

    @Override
    public void declare(Access access) {
        access.writes(Switch.TYPE)
                .reads(Position.TYPE)
                .reads(Acted.TYPE)
                .edits(Zone.TYPE)
                .emits(SwitchedOn.TYPE);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        Events acts = tick.events(Acted.TYPE);
        int[] uses = rows.write(Switch.USES);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            int now = usesOf(rows, i, acts);
            uses[i] += now;
            if (rows.read(Switch.ON)[i]
                    || (rows.read(Switch.TOGETHER)[i] ? now : uses[i]) < rows.read(Switch.NEEDS)[i]) {
                continue;
            }
            rows.write(Switch.ON)[i] = true;
            tick.commands().edit(rows.read(Switch.OPENS)[i], Zone.TYPE).set(Zone.ON, false);
            tick.commands().emit(SwitchedOn.TYPE).set(SwitchedOn.ENTITY, rows.entities()[i]);
            tick.explain(rows.entities()[i], ON).number(uses[i]);
        }
    }

    private static int usesOf(Rows rows, int row, Events acts) {
        int uses = 0;
        for (int i = 0; i < acts.size(); i++) {
            float distance = Vector3f.distance(
                    acts.read(Acted.X)[i],
                    acts.read(Acted.Y)[i],
                    acts.read(Acted.Z)[i],
                    rows.read(Position.X)[row],
                    rows.read(Position.Y)[row],
                    rows.read(Position.Z)[row]);
            boolean counts =
                    rows.read(Switch.TOGETHER)[row] || acts.read(Acted.AGENT)[i] != rows.read(Switch.USER)[row];
            if (counts
                    && acts.read(Acted.ACTION)[i] == rows.read(Switch.ACTION)[row]
                    && distance <= rows.read(Switch.REACH)[row]) {
                rows.write(Switch.USER)[row] = acts.read(Acted.AGENT)[i];
                uses++;
            }
        }
        return uses;
    }
}
