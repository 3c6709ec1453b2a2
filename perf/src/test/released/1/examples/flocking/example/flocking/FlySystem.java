package example.flocking;

import dev.tactus.components.motion.Position;
import dev.tactus.components.neighbours.NeighbourIndex;
import dev.tactus.components.neighbours.NeighbourSettings;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;

/** Turns each bird to its urge and to any gust, and moves it round the torus. */
final class FlySystem implements RowSystem {
    @Override
    public void declare(Access access) {
        access.reads(Urge.TYPE).writes(Bird.TYPE, Position.TYPE).reads(Gust.TYPE);
        access.reads(Rules.RESOURCE).reads(NeighbourIndex.RESOURCE);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        NeighbourSettings world = tick.read(NeighbourIndex.RESOURCE).settings();
        float stride = tick.read(Rules.RESOURCE).speed() * tick.seconds();
        Events gusts = tick.events(Gust.TYPE);
        float[] x = rows.write(Position.X);
        float[] z = rows.write(Position.Z);
        float[] headingX = rows.write(Bird.X);
        float[] headingZ = rows.write(Bird.Z);
        for (int row = rows.from(); row < rows.to(); row++) {
            float urgeX = rows.read(Urge.X)[row] + sum(gusts.read(Gust.X), gusts.size());
            float urgeZ = rows.read(Urge.Z)[row] + sum(gusts.read(Gust.Z), gusts.size());
            float length = (float) Math.sqrt(urgeX * urgeX + urgeZ * urgeZ);
            if (length > 0) {
                headingX[row] = urgeX / length;
                headingZ[row] = urgeZ / length;
            }
            x[row] = wrap(x[row] + headingX[row] * stride, world.wrapX());
            z[row] = wrap(z[row] + headingZ[row] * stride, world.wrapZ());
        }
    }

    private static float sum(float[] values, int count) {
        float sum = 0;
        for (int i = 0; i < count; i++) sum += values[i];
        return sum;
    }

    private static float wrap(float coordinate, float size) {
        return size == 0 ? coordinate : coordinate - size * (float) Math.floor(coordinate / size);
    }
}
