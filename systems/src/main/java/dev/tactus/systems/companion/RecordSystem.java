package dev.tactus.systems.companion;

import dev.tactus.components.character.Controls;
import dev.tactus.components.character.Footing;
import dev.tactus.components.companion.Companion;
import dev.tactus.components.companion.Mark;
import dev.tactus.components.companion.TrailItem;
import dev.tactus.components.motion.Position;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.SmartObject;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.character.CharacterPlugin;
import dev.tactus.systems.character.MutableSpot;
import org.joml.Vector3f;

/** Leaves a smart object for each thing that a leader does, and keeps those on platforms in their places. */
final class RecordSystem implements SerialSystem {
    private static final Query WATCHERS = Query.with(Companion.TYPE, LeaderState.TYPE, TrailItem.LIST);
    private static final Query OBJECTS = Query.with(Mark.TYPE, SmartObject.TYPE, Position.TYPE);
    private static final Scratch<TrailRecorder> RECORDER = Scratch.of(TrailRecorder::new);
    private static final Scratch<MutableSpot> SITE = Scratch.of(MutableSpot::new);
    private static final Scratch<Vector3f> PLACE = Scratch.of(Vector3f::new);

    @Override
    public void declare(Access access) {
        Trail.declare(access)
                .queries(WATCHERS)
                .queries(OBJECTS)
                .writes(LeaderState.TYPE, Position.TYPE)
                .looksUp(Footing.TYPE, Controls.TYPE)
                .reads(Deeds.RESOURCE);
        access.spawns(Trail.OBJECT)
                .edits(TrailItem.LIST, Position.TYPE)
                .uses(RECORDER)
                .uses(SITE)
                .uses(PLACE)
                .before(CharacterPlugin.RELEASE);
    }

    @Override
    public void update(Tick tick) {
        for (Cursor rows = tick.query(OBJECTS); rows.next(); ) {
            tend(rows, tick);
        }
        for (Cursor rows = tick.query(WATCHERS); rows.next(); ) {
            for (int i = rows.from(), end = rows.to(); i < end; i++) {
                tick.scratch(RECORDER).record(tick, rows, i);
            }
        }
    }

    private static void tend(Rows objects, Tick tick) {
        long[] users = objects.read(SmartObject.USER);
        long[] solids = objects.read(Trail.AT.solid());
        for (int i = objects.from(), end = objects.to(); i < end; i++) {
            if (!tick.has(users[i], Companion.TYPE)) {
                tick.commands().despawn(objects.entities()[i]);
            } else if (solids[i] != Entities.NONE
                    && tick.scratch(SITE)
                            .read(tick, objects.entities()[i], Trail.AT)
                            .exists(tick)) {
                Vector3f place = tick.scratch(SITE).inWorld(tick, tick.scratch(PLACE));
                objects.write(Position.X)[i] = place.x;
                objects.write(Position.Y)[i] = place.y;
                objects.write(Position.Z)[i] = place.z;
            }
        }
    }
}
