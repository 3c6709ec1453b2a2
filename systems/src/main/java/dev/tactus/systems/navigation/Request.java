package dev.tactus.systems.navigation;

import dev.tactus.components.map.Ground;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.RouteRequest;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Rows;
import java.util.List;

/** One walker's question. Lanes reuse these objects. */
final class Request extends RouteRequest {
    private static final List<Walker.Unreachable> ANSWERS = List.of(Walker.Unreachable.values());

    long walker;

    /** Whether a lane has begun the search. Until then the request keeps its place in the queue. */
    boolean started;

    Request() {
        super(Corner.LIST.reserve());
    }

    /** Takes the question from the walker as it is now, and not as it was when it joined the queue. */
    void ask(Rows rows, int row) {
        walker = rows.entities()[row];
        startX = rows.read(Position.X)[row];
        startY = rows.read(Position.Y)[row];
        startZ = rows.read(Position.Z)[row];
        mover.show(rows).at(row);
        height = rows.read(Body.HEIGHT)[row];
        unreachable = ANSWERS.get(rows.read(Walker.UNREACHABLE)[row]);
        hasGoal = PathState.hasGoal(rows, row);
        goalX = hasGoal ? rows.read(Goal.X)[row] : startX;
        goalY = hasGoal ? rows.read(Goal.Y)[row] : Ground.LOWEST;
        goalZ = hasGoal ? rows.read(Goal.Z)[row] : startZ;
        isBody = hasGoal && rows.read(Goal.TARGET)[row] != Entities.NONE;
        reach = hasGoal ? rows.read(Goal.REACH)[row] : 0;
        sight = hasGoal && rows.read(Goal.SIGHT)[row];
    }

    int terms() {
        return PathState.terms(
                mover.radius(), mover.agentClass(), mover.maxSlope(), reach, sight, unreachable.ordinal());
    }

    void save(StateWriter out) {
        out.writeLong(walker);
        out.writeFloat(startX);
        out.writeFloat(startZ);
        out.writeFloat(mover.radius());
        out.writeInt(mover.agentClass());
        out.writeFloat(mover.maxSlope());
        out.writeBoolean(hasGoal);
        out.writeFloat(goalX);
        out.writeFloat(goalZ);
        out.writeFloat(reach);
        out.writeBoolean(sight);
        out.writeInt(unreachable.ordinal());
        out.writeFloat(startY);
        out.writeFloat(goalY);
        out.writeFloat(height);
        out.writeBoolean(isBody);
    }

    /** Version 1 has no heights, and only whether it gives up. */
    void load(StateReader in) {
        walker = in.readLong();
        startX = in.readFloat();
        startZ = in.readFloat();
        float radius = in.readFloat();
        mover.set(in.readInt(), in.readFloat(), radius);
        hasGoal = in.readBoolean();
        goalX = in.readFloat();
        goalZ = in.readFloat();
        reach = in.readFloat();
        sight = in.readBoolean();
        boolean first = in.version() == 1;
        unreachable = ANSWERS.get(first ? (in.readBoolean() ? 1 : 0) : in.readInt(0, ANSWERS.size() - 1));
        startY = first ? 0 : in.readFloat();
        goalY = first ? Ground.LOWEST : in.readFloat();
        height = first ? Body.USUAL_HEIGHT : in.readFloat();
        mover.setHeight(height);
        isBody = !first && in.readBoolean();
    }
}
