package dev.tactus.perf;

import dev.tactus.components.character.Runner;
import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Avoidance;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3f;

/** Judges each tick of a world by where its entities were before it, and are after it. */
final class TraceChecks {
    private final World world;
    private final long zone;
    private Map<Long, Walking> before = Map.of();

    /** A walker that nothing but its own motor moves. */
    private record Walking(long entity, Position at, float radius, float speed, boolean avoids) {
        double distanceTo(Walking other) {
            return Math.hypot(at.x() - other.at.x(), at.z() - other.at.z());
        }
    }

    /** {@code zone} is a circle, whose rule is for the class "small". */
    TraceChecks(World world, long zone) {
        this.world = world;
        this.zone = zone;
    }

    void afterTick() {
        Map<Long, Walking> now = new TreeMap<>();
        for (long entity : placed()) {
            Position at = world.get(entity, Position.TYPE);
            require(Float.isFinite(at.x() + at.y() + at.z()), entity, "is nowhere");
            if (world.has(entity, Attachment.TYPE) && world.get(entity, Attachment.CARRIER) != Entities.NONE) {
                checkCarried(entity, at);
            } else if (walksFreely(entity)) {
                now.put(entity, walking(entity, at));
            }
        }
        List<Walking> moved = now.values().stream()
                .filter(each -> before.containsKey(each.entity))
                .toList();
        moved.forEach(this::checkStride);
        checkApart(moved.stream().filter(Walking::avoids).toList());
        moved.forEach(this::checkZone);
        before = now;
    }

    private List<Long> placed() {
        List<Long> all = new ArrayList<>();
        for (Cursor rows = world.query(Query.with(Position.TYPE)); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) all.add(rows.entities()[row]);
        }
        return all;
    }

    private boolean walksFreely(long entity) {
        return world.has(entity, Walker.TYPE)
                && !world.has(entity, Runner.TYPE)
                && !world.get(entity, Route.ESCAPING)
                && !world.has(entity, Carried.TYPE);
    }

    private Walking walking(long entity, Position at) {
        return new Walking(
                entity,
                at,
                world.get(entity, Body.RADIUS),
                world.get(entity, Walker.SPEED),
                world.has(entity, Avoidance.TYPE));
    }

    private void checkCarried(long entity, Position at) {
        Attachment attachment = world.get(entity, Attachment.TYPE);
        require(world.isAlive(attachment.carrier()), entity, "has outlived its carrier");
        Position carrier = world.get(attachment.carrier(), Position.TYPE);
        float apart = Vector3f.distance(at.x(), at.y(), at.z(), carrier.x(), carrier.y(), carrier.z());
        boolean left = world.has(attachment.carrier(), Disabled.TYPE);
        require(
                left || Math.abs(apart - attachment.offset().length()) < 1e-3,
                entity,
                "is " + apart + " m from its carrier");
    }

    private void checkZone(Walking now) {
        Zone shape = world.get(zone, Zone.TYPE);
        if (shape.rule() != Zone.Rule.EXCLUDED
                || !world.get(now.entity, AgentClass.TYPE).name().name().equals("small")) {
            return;
        }
        Position middle = world.get(zone, Position.TYPE);
        double gap = Math.hypot(now.at.x() - middle.x(), now.at.z() - middle.z()) - shape.radius() - now.radius;
        require(gap > -0.01, now.entity, "is " + -gap + " m inside a zone that excludes it");
    }

    private void checkStride(Walking now) {
        Walking then = before.get(now.entity);
        double stride = now.distanceTo(then);
        require(stride <= 1.01 * now.speed / world.ticksPerSecond() + 0.002, now.entity, "has gone " + stride + " m");
        require(
                Math.abs(now.at.y() - then.at.y()) <= 0.45 + 2 * stride,
                now.entity,
                "has gone from " + then.at + " to " + now.at);
    }

    /** Those that start inside each other have their own rule, and push through others to get out. */
    private void checkApart(List<Walking> avoiders) {
        List<Walking> clear = avoiders.stream()
                .filter(one ->
                        before.values().stream().noneMatch(other -> overlap(before.get(one.entity), other, 0.95)))
                .toList();
        for (Walking one : clear) {
            for (Walking other : clear) {
                require(!overlap(one, other, 0.9), one.entity, "has walked into " + other.entity);
            }
        }
    }

    private static boolean overlap(Walking one, Walking other, double share) {
        return one.entity != other.entity
                && Math.abs(one.at.y() - other.at.y()) < 1.5
                && one.distanceTo(other) < share * (one.radius + other.radius);
    }

    private void require(boolean holds, long entity, String otherwise) {
        if (!holds) throw new AssertionError("In tick " + world.tick() + ", " + entity + " " + otherwise);
    }
}
