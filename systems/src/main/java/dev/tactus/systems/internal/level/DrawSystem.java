package dev.tactus.systems.internal.level;

import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.DrawCorner;
import dev.tactus.components.level.DrawZone;
import dev.tactus.components.level.Vertex;
import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;

/** Adds the zones that {@link DrawZone} and {@link DrawCorner} inputs ask for. */
final class DrawSystem implements SerialSystem {
    static final Prefab ZONE = Prefab.named("drawn-zone").with(Zone.TYPE);

    /** More can be drawn, and storage then grows. */
    static final int RESERVED = 16;

    @Override
    public void declare(Access access) {
        access.reads(DrawZone.TYPE)
                .reads(DrawCorner.TYPE)
                .spawns(ZONE)
                .edits(Zone.TYPE, Position.TYPE, AppliesTo.LIST, Vertex.LIST)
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
            long zone = spawn(
                    commands,
                    orders.read(DrawZone.RULE)[i],
                    orders.read(DrawZone.AGENT_CLASS)[i],
                    orders.read(DrawZone.COST)[i]);
            commands.edit(zone, Position.TYPE)
                    .set(Position.X, orders.read(DrawZone.X)[i])
                    .set(Position.Z, orders.read(DrawZone.Z)[i]);
            commands.edit(zone, Zone.TYPE)
                    .set(Zone.RADIUS, radius)
                    .set(Zone.WIDTH, width)
                    .set(Zone.DEPTH, depth);
        }
        Events corners = tick.events(DrawCorner.TYPE);
        for (int first = 0, end = 1; end <= corners.size(); end++) {
            if (end < corners.size() && corners.read(DrawCorner.NUMBER)[end] > 0) continue;
            if (end - first >= 3) spawnPolygon(commands, corners, first, end);
            first = end;
        }
    }

    private static void spawnPolygon(Commands commands, Events corners, int first, int end) {
        long zone = spawn(
                commands,
                corners.read(DrawCorner.RULE)[first],
                corners.read(DrawCorner.AGENT_CLASS)[first],
                corners.read(DrawCorner.COST)[first]);
        float[] x = corners.read(DrawCorner.X);
        float[] z = corners.read(DrawCorner.Z);
        commands.edit(zone, Position.TYPE).set(Position.X, x[first]).set(Position.Z, z[first]);
        for (int i = first; i < end; i++) {
            commands.append(zone, Vertex.LIST).set(Vertex.X, x[i] - x[first]).set(Vertex.Z, z[i] - z[first]);
        }
    }

    private static long spawn(Commands commands, int rule, int agentClass, float cost) {
        long zone = commands.spawn(ZONE, Entities.NONE);
        commands.edit(zone, Zone.TYPE)
                .set(Zone.RULE, rule)
                .set(Zone.COST, rule == Zone.Rule.COSTLY.ordinal() ? cost : 1)
                .set(Zone.TRIGGER, rule == Zone.Rule.NONE.ordinal());
        if (agentClass != 0) commands.append(zone, AppliesTo.LIST).set(AppliesTo.NAME, agentClass);
        return zone;
    }
}
