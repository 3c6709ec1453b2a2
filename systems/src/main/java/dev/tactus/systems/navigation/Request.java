package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Rows;

/** One walker's question, in metres, and the room for its answer. Lanes reuse these objects. */
final class Request {
    long walker;
    float startX;
    float startZ;
    float radius;
    int agentClass;
    float maxSlope;

    /** Without a goal, it only wants out of where it may not be. */
    boolean hasGoal;

    float goalX;
    float goalZ;
    float reach;
    boolean sight;
    boolean givesUp;

    /** Whether a lane has begun the search. Until then the request keeps its place in the queue. */
    boolean started;

    final float[] cornerX;
    final float[] cornerZ;

    /** 0 if there is no path. */
    int corners;

    /** Whether the last corner is the end of the path, and not of the room for it. */
    boolean complete;

    Outcome outcome = Outcome.NONE;

    /** Whether the path is a way out, and not one to the goal. */
    boolean exit;

    Request(int mostCorners) {
        cornerX = new float[mostCorners];
        cornerZ = new float[mostCorners];
    }

    /** Takes the question from the walker as it is now, and not as it was when it joined the queue. */
    void ask(Rows rows, int row) {
        walker = rows.entities()[row];
        startX = rows.read(Position.X)[row];
        startZ = rows.read(Position.Z)[row];
        radius = rows.read(Body.RADIUS)[row];
        agentClass = rows.read(AgentClass.NAME)[row];
        maxSlope = rows.read(AgentClass.MAX_SLOPE)[row];
        givesUp = rows.read(Walker.UNREACHABLE)[row] == Walker.Unreachable.GIVE_UP.ordinal();
        hasGoal = Trip.hasGoal(rows, row);
        goalX = hasGoal ? rows.read(Goal.X)[row] : startX;
        goalZ = hasGoal ? rows.read(Goal.Z)[row] : startZ;
        reach = hasGoal ? rows.read(Goal.REACH)[row] : 0;
        sight = hasGoal && rows.read(Goal.SIGHT)[row];
    }

    int terms() {
        return Trip.terms(radius, agentClass, maxSlope, reach, sight, givesUp);
    }

    /** Leaves out a point that is all but the last one again, so that no leg has zero length. */
    void addCorner(float x, float z) {
        float rounding = 4 * Math.ulp(Math.max(x, z));
        if (corners > 0
                && Math.abs(cornerX[corners - 1] - x) <= rounding
                && Math.abs(cornerZ[corners - 1] - z) <= rounding) {
            return;
        }
        cornerX[corners] = x;
        cornerZ[corners++] = z;
    }

    void save(StateWriter out) {
        out.writeLong(walker);
        out.writeFloat(startX);
        out.writeFloat(startZ);
        out.writeFloat(radius);
        out.writeInt(agentClass);
        out.writeFloat(maxSlope);
        out.writeBoolean(hasGoal);
        out.writeFloat(goalX);
        out.writeFloat(goalZ);
        out.writeFloat(reach);
        out.writeBoolean(sight);
        out.writeBoolean(givesUp);
    }

    void load(StateReader in) {
        walker = in.readLong();
        startX = in.readFloat();
        startZ = in.readFloat();
        radius = in.readFloat();
        agentClass = in.readInt();
        maxSlope = in.readFloat();
        hasGoal = in.readBoolean();
        goalX = in.readFloat();
        goalZ = in.readFloat();
        reach = in.readFloat();
        sight = in.readBoolean();
        givesUp = in.readBoolean();
    }
}
