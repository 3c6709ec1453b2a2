package dev.tactus.systems.decision;

import dev.tactus.components.decision.Shelter;
import dev.tactus.components.motion.Body;
import dev.tactus.components.neighbours.NeighbourIndex;
import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.components.surface.RandomPlaces;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.systems.math.ExactMath;
import org.joml.Vector2f;

/** Picks the point that a search, a flight or a run for shelter goes to. Each method heads the agent there. */
final class Destinations implements NeighbourIndex.Filter {
    private static final RandomStream PLACES = RandomStream.named("tactus.destination");
    private static final int TRIES = 8;

    private final AgentCursor agent;
    private final Neighbours shelters = new Neighbours(4);

    Destinations(AgentCursor agent) {
        this.agent = agent;
    }

    /** A random point within a circle that the agent can walk to, or else the middle. */
    void search(float x, float y, float z, float radius) {
        RandomPlaces places = RandomPlaces.of(agent.tick, agent.rows, agent.row, PLACES);
        for (int i = 0; i < TRIES; i++) {
            double angle = 2 * Math.PI * draw(2 * i);
            double distance = radius * Math.sqrt(draw(2 * i + 1));
            float toX = (float) (x + distance * ExactMath.cos(angle));
            float toZ = (float) (z + distance * ExactMath.sin(angle));
            if (!places.canWalkTo(toX, y, toZ)) {
                continue;
            }
            agent.head(toX, places.found.y, toZ, 0, false);
            return;
        }
        agent.head(x, y, z, 0, false);
    }

    /** Of some points round the agent, the farthest from the threat. One behind a wall may take a detour past it. */
    void flee(int threat, float reach) {
        RandomPlaces places = RandomPlaces.of(agent.tick, agent.rows, agent.row, PLACES);
        float height = agent.get(Body.HEIGHT);
        float best = -1;
        agent.head(agent.x, agent.y, agent.z, 0, false);
        for (int i = 0; i < 2 * TRIES; i++) {
            double angle = 2 * Math.PI * (i + draw(0)) / TRIES;
            float distance = i < TRIES ? reach : reach / 2;
            float x = (float) (agent.x + distance * ExactMath.cos(angle));
            float z = (float) (agent.z + distance * ExactMath.sin(angle));
            float score = Vector2f.distance(x, z, agent.xOf(threat), agent.zOf(threat));
            if (score <= best || !places.canWalkTo(x, agent.y, z)) {
                continue;
            }
            if (!agent.tick
                    .read(NavQuery.RESOURCE)
                    .isVisible(agent.x, Body.eyes(agent.y, height), agent.z, x, Body.eyes(places.found.y, height), z)) {
                score /= 2;
            }
            if (score > best) {
                agent.head(x, places.found.y, z, 0, false);
            }
            best = Math.max(best, score);
        }
    }

    void hide(int threat, float reach) {
        NeighbourIndex index = agent.tick.read(NeighbourIndex.RESOURCE);
        // On a grid's hills, a shelter's own y need not be that of the ground.
        if (agent.tick.read(NavQuery.RESOURCE).hasStoreys()) {
            index.within(agent.x, agent.y, agent.z, reach, this, shelters);
        } else index.within(agent.x, agent.z, reach, this, shelters);
        for (int i = 0; i < shelters.size(); i++) {
            float x = agent.x + shelters.offsetX(i);
            float z = agent.z + shelters.offsetZ(i);
            float radius = agent.tick.get(shelters.entity(i), Shelter.RADIUS);
            if (shelters.distance(i) > radius
                    && Vector2f.distance(x, z, agent.xOf(threat), agent.zOf(threat)) < shelters.distance(i)) {
                continue;
            }
            search(x, agent.y + shelters.offsetY(i), z, radius);
            return;
        }
        flee(threat, reach);
    }

    @Override
    public boolean accepts(long entity, double squaredDistance) {
        return agent.tick.has(entity, Shelter.TYPE);
    }

    private float draw(int number) {
        return agent.tick.randomFloat(PLACES, agent.entity, number);
    }
}
