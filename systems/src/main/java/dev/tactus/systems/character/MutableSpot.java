package dev.tactus.systems.character;

import dev.tactus.components.character.Footing;
import dev.tactus.components.character.Platform;
import dev.tactus.components.character.Solid;
import dev.tactus.components.character.Spot;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.WorldView;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** A {@link Spot} that can be changed, for tick code. A system that uses one looks up positions. */
public final class MutableSpot {
    /** The solid from whose position it counts, if any. */
    public long solid;

    public float x;
    public float y;
    public float z;

    /** The fields of a {@link Spot} in a component. */
    public record Fields(LongField solid, FloatField x, FloatField y, FloatField z) {
        public static Fields of(Component<?> type, String name) {
            return new Fields(
                    type.longField(name + ".solid"),
                    type.floatField(name + ".x"),
                    type.floatField(name + ".y"),
                    type.floatField(name + ".z"));
        }
    }

    public MutableSpot() {}

    public MutableSpot set(long on, float atX, float atY, float atZ) {
        solid = on;
        x = atX;
        y = atY;
        z = atZ;
        return this;
    }

    public MutableSpot set(MutableSpot other) {
        return set(other.solid, other.x, other.y, other.z);
    }

    /** Where a runner is, on what it stands on. */
    public MutableSpot underfoot(WorldView world, long runner) {
        set(Entities.NONE, world.get(runner, Position.X), world.get(runner, Position.Y), world.get(runner, Position.Z));
        long on = world.get(runner, Footing.SOLID);
        return world.has(on, Position.TYPE)
                ? set(on, x - world.get(on, Position.X), y - world.get(on, Position.Y), z - world.get(on, Position.Z))
                : this;
    }

    public MutableSpot read(WorldView world, long entity, Fields fields) {
        return set(
                world.get(entity, fields.solid),
                world.get(entity, fields.x),
                world.get(entity, fields.y),
                world.get(entity, fields.z));
    }

    public void write(WorldView world, long entity, Fields fields) {
        world.set(entity, fields.solid, solid);
        world.set(entity, fields.x, x);
        world.set(entity, fields.y, y);
        world.set(entity, fields.z, z);
    }

    public void write(Commands.Values values, Fields fields) {
        values.set(fields.solid, solid).set(fields.x, x).set(fields.y, y).set(fields.z, z);
    }

    /** Whether its solid, if it has one, is still there. */
    public boolean exists(WorldView world) {
        return solid == Entities.NONE
                || (world.has(solid, Solid.TYPE)
                        && world.has(solid, Position.TYPE)
                        && !world.has(solid, Disabled.TYPE));
    }

    public boolean moves(WorldView world) {
        return world.has(solid, Platform.TYPE);
    }

    /** Where it is now. It must {@link #exists exist}. */
    public Vector3f inWorld(WorldView world, Vector3f into) {
        return solid == Entities.NONE
                ? into.set(x, y, z)
                : into.set(
                        x + world.get(solid, Position.X),
                        y + world.get(solid, Position.Y),
                        z + world.get(solid, Position.Z));
    }

    /** On the level. It is infinite to a site on something else. */
    public float distanceTo(MutableSpot other) {
        return solid == other.solid ? Vector2f.distance(x, z, other.x, other.z) : Float.POSITIVE_INFINITY;
    }
}
