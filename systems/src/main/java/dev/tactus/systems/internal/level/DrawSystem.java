package dev.tactus.systems.internal.level;

import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.DrawZone;
import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;

/** Adds the zones that {@link DrawZone} inputs ask for. */
final class DrawSystem implements SerialSystem {
    static final Prefab ZONE = Prefab.named("drawn-zone").with(Zone.TYPE);

    /** More can be drawn, and storage then grows. */
    static final int RESERVED = 16;

    @Override
    public void declare(Access access) {
        access.reads(DrawZone.TYPE)
                .spawns(ZONE)
                .edits(Zone.TYPE, Position.TYPE, AppliesTo.LIST)
                .changesPerTick(RESERVED);
    }

    @Override
    public void update(Tick tick) {
        Events orders = tick.events(DrawZone.TYPE);
        Commands commands = tick.commands();
        for (int i = 0; i < orders.size(); i++) {
            float radius = orders.read(DrawZone.RADIUS)[i];
            float width = radius > 0 ? 0 : orders.read(DrawZone.WIDTH)[i];
            float depth = radius > 0 ? 0 : orders.read(DrawZone.DEPTH)[i];
            if (!(radius > 0 || Math.min(width, depth) > 0)) continue;
            int rule = orders.read(DrawZone.RULE)[i];
            long zone = commands.spawn(ZONE, Entities.NONE);
            commands.edit(zone, Position.TYPE)
                    .set(Position.X, orders.read(DrawZone.X)[i])
                    .set(Position.Z, orders.read(DrawZone.Z)[i]);
            commands.edit(zone, Zone.TYPE)
                    .set(Zone.RULE, rule)
                    .set(Zone.RADIUS, radius)
                    .set(Zone.WIDTH, width)
                    .set(Zone.DEPTH, depth)
                    .set(Zone.COST, rule == Zone.Rule.COSTLY.ordinal() ? orders.read(DrawZone.COST)[i] : 1)
                    .set(Zone.TRIGGER, rule == Zone.Rule.NONE.ordinal());
            if (orders.read(DrawZone.AGENT_CLASS)[i] != 0) {
                commands.append(zone, AppliesTo.LIST).set(AppliesTo.NAME, orders.read(DrawZone.AGENT_CLASS)[i]);
            }
        }
    }
}
