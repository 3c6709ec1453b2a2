package dev.tactus.systems.navigation;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.WorldView;

/** One walker's question, in metres, and the room for its answer. Lanes reuse these objects. */
final class Request {
    long walker;
    float startX;
    float startZ;
    float goalX;
    float goalZ;
    float radius;

    /** Whether a lane has begun the search. Until then the request keeps its place in the queue. */
    boolean started;

    final float[] cornerX = new float[Corner.LIST.reserve()];
    final float[] cornerZ = new float[Corner.LIST.reserve()];

    /** 0 if there is no path. */
    int corners;

    boolean complete;

    /** Takes the question from the walker as it is now, and not as it was when it joined the queue. */
    void ask(WorldView world, long entity) {
        walker = entity;
        startX = world.get(entity, Position.X);
        startZ = world.get(entity, Position.Z);
        goalX = world.get(entity, Goal.X);
        goalZ = world.get(entity, Goal.Z);
        radius = world.get(entity, Body.RADIUS);
    }

    void save(StateWriter out) {
        out.writeLong(walker);
        out.writeFloat(startX);
        out.writeFloat(startZ);
        out.writeFloat(goalX);
        out.writeFloat(goalZ);
        out.writeFloat(radius);
    }

    void load(StateReader in) {
        walker = in.readLong();
        startX = in.readFloat();
        startZ = in.readFloat();
        goalX = in.readFloat();
        goalZ = in.readFloat();
        radius = in.readFloat();
    }
}
