package example.flocking;

import dev.tactus.components.motion.Position;
import dev.tactus.components.neighbours.NeighbourIndex;
import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Accessor;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;

/** Each bird is drawn to those that it sees, shies from the nearest, and matches their heading. */
final class SteerSystem implements RowSystem {
    /** In a denser flock, a bird minds only the nearest. */
    private static final Scratch<Neighbours> SEEN = Scratch.of(() -> new Neighbours(1024));

    @Override
    public void declare(Access access) {
        access.reads(Position.TYPE, Bird.TYPE).looksUp(Bird.TYPE).writes(Urge.TYPE);
        access.reads(NeighbourIndex.RESOURCE).reads(Rules.RESOURCE).uses(SEEN).grain(32);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        NeighbourIndex index = tick.read(NeighbourIndex.RESOURCE);
        Rules rules = tick.read(Rules.RESOURCE);
        Neighbours seen = tick.scratch(SEEN);
        Accessor others = tick.accessor(Bird.TYPE);
        float[] x = rows.read(Position.X);
        float[] z = rows.read(Position.Z);
        for (int row = rows.from(); row < rows.to(); row++) {
            index.withinUnsorted(x[row], z[row], rules.vision(), rows.entities()[row], seen);
            steer(rows, row, seen, rules, others);
        }
    }

    private static void steer(Rows rows, int row, Neighbours seen, Rules rules, Accessor others) {
        float pullX = 0;
        float pullZ = 0;
        int birds = 0;
        for (int i = 0; i < seen.size(); i++) {
            long other = seen.entity(i);
            if (!others.has(other)) continue;
            float towards = rules.cohere() - (seen.distance(i) < rules.separation() ? rules.separate() : 0);
            pullX += towards * seen.offsetX(i) + rules.match() * others.get(other, Bird.X);
            pullZ += towards * seen.offsetZ(i) + rules.match() * others.get(other, Bird.Z);
            birds++;
        }
        rows.write(Urge.X)[row] = rows.read(Bird.X)[row] + pullX / Math.max(1, birds);
        rows.write(Urge.Z)[row] = rows.read(Bird.Z)[row] + pullZ / Math.max(1, birds);
    }
}
