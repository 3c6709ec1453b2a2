package dev.tactus.systems.decision;

import dev.tactus.components.decision.Shelter;
import dev.tactus.components.motion.Body;
import dev.tactus.components.neighbours.NeighbourIndex;
import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.math.ExactMath;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Picks the point that a search, a flight or a run for shelter goes to. Each method heads the agent there. */
final class Destinations implements NeighbourIndex.Filter {
    private static final RandomStream PLACES = RandomStream.named("tactus.destination");
    private static final int TRIES = 8;

    private final AgentCursor agent;
    private final Neighbours shelters = new Neighbours(4);
    private @Nullable NavGrid grid;
    private int node;

    Destinations(AgentCursor agent) {
        this.agent = agent;
    }

    /** A random point within a circle that the agent can walk to, or else the middle. */
    void search(float x, float z, float radius) {
        locate();
        for (int i = 0; i < TRIES; i++) {
            double angle = 2 * Math.PI * draw(2 * i);
            double distance = radius * Math.sqrt(draw(2 * i + 1));
            float toX = (float) (x + distance * ExactMath.cos(angle));
            float toZ = (float) (z + distance * ExactMath.sin(angle));
            if (!canWalkTo(toX, toZ)) {
                continue;
            }
            agent.head(toX, toZ, 0, false);
            return;
        }
        agent.head(x, z, 0, false);
    }

    /** Of some points round the agent, the farthest from the threat. One behind a wall may take a detour past it. */
    void flee(int threat, float reach) {
        locate();
        float best = -1;
        agent.head(agent.x, agent.z, 0, false);
        for (int i = 0; i < 2 * TRIES; i++) {
            double angle = 2 * Math.PI * (i + draw(0)) / TRIES;
            float distance = i < TRIES ? reach : reach / 2;
            float x = (float) (agent.x + distance * ExactMath.cos(angle));
            float z = (float) (agent.z + distance * ExactMath.sin(angle));
            float score = Vector2f.distance(x, z, agent.xOf(threat), agent.zOf(threat));
            if (score <= best || !canWalkTo(x, z)) {
                continue;
            }
            if (!agent.tick.read(LiveLevel.RESOURCE).isVisible(agent.x, agent.z, x, z)) {
                score /= 2;
            }
            if (score > best) {
                agent.head(x, z, 0, false);
            }
            best = Math.max(best, score);
        }
    }

    void hide(int threat, float reach) {
        agent.tick.read(NeighbourIndex.RESOURCE).within(agent.x, agent.z, reach, this, shelters);
        for (int i = 0; i < shelters.size(); i++) {
            float x = agent.x + shelters.offsetX(i);
            float z = agent.z + shelters.offsetZ(i);
            float radius = agent.tick.get(shelters.entity(i), Shelter.RADIUS);
            if (shelters.distance(i) > radius
                    && Vector2f.distance(x, z, agent.xOf(threat), agent.zOf(threat)) < shelters.distance(i)) {
                continue;
            }
            search(x, z, radius);
            return;
        }
        flee(threat, reach);
    }

    @Override
    public boolean accepts(long entity, double squaredDistance) {
        return agent.tick.has(entity, Shelter.TYPE);
    }

    private void locate() {
        LiveLevel level = agent.tick.read(LiveLevel.RESOURCE);
        grid = level.gridOf(agent.rows, agent.row);
        node = grid == null ? Cell.NONE : level.nodeOf(grid, agent.rows, agent.row);
    }

    private boolean canWalkTo(float x, float z) {
        return grid != null
                && grid.connects(
                        node, agent.tick.read(LiveLevel.RESOURCE).nodeNear(grid, x, z, agent.get(Body.RADIUS)));
    }

    private float draw(int number) {
        return agent.tick.randomFloat(PLACES, agent.entity, number);
    }
}
