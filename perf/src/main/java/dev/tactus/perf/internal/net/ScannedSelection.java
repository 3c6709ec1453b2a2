package dev.tactus.perf.internal.net;

import it.unimi.dsi.fastutil.longs.LongArrays;
import org.joml.Vector2d;

/** Each client tests every entity, in flat arrays, and sorts those in the high radius. */
final class ScannedSelection extends MovingCrowd {
    private final float[] x = new float[COUNT + 1];
    private final float[] z = new float[COUNT + 1];
    private final long[] near = new long[COUNT];
    private final int[] inRange = new int[COUNT + 1];
    private long sum;

    ScannedSelection() {
        super(INTERVAL);
    }

    @Override
    public void run() {
        step();
        for (int entity = 1; entity <= COUNT; entity++) {
            x[entity] = frame.coordinate(entity, 0);
            z[entity] = frame.coordinate(entity, 2);
        }
        for (long viewer : viewers) {
            select((int) viewer);
        }
    }

    private void select(int viewer) {
        double ownX = x[viewer];
        double ownZ = z[viewer];
        double low = (double) RULE.lowRadius() * RULE.lowRadius();
        double high = (double) RULE.highRadius() * RULE.highRadius();
        int found = 0;
        // The scan has a loop of its own, so that nothing else slows it.
        for (int entity = 1; entity <= COUNT; entity++) {
            inRange[found] = entity;
            found += Vector2d.lengthSquared(x[entity] - ownX, z[entity] - ownZ) <= low ? 1 : 0;
        }
        int count = 0;
        for (int i = 0; i < found; i++) {
            int entity = inRange[i];
            double squared = Vector2d.lengthSquared(x[entity] - ownX, z[entity] - ownZ);
            if (entity == viewer) continue;
            if (squared <= high) near[count++] = (Double.doubleToRawLongBits(squared) & ~0xFFFFL) | entity;
            if (interest.isDue(entity, frame.number)) sum += entity;
        }
        LongArrays.quickSort(near, 0, count);
        for (int i = 0; i < Math.min(count, RULE.maxHigh()); i++) {
            sum += (i + 1) * (near[i] & 0xFFFF);
        }
    }

    @Override
    public double outcome() {
        return (double) (sum % 1_000_003);
    }
}
