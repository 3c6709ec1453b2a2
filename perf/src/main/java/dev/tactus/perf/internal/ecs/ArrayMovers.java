package dev.tactus.perf.internal.ecs;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The floor: dense float arrays, and a counted loop for each axis. */
final class ArrayMovers extends Movers<Integer> {
    private final float[][] positions;
    private final float[][] velocities;
    private final IntArrayList gaps = new IntArrayList();
    private int size;

    ArrayMovers(int count) {
        super(count);
        positions = new float[3][count];
        velocities = new float[3][count];
    }

    @Override
    Integer create(float velocityX, float velocityY, float velocityZ) {
        int row = gaps.isEmpty() ? size++ : gaps.popInt();
        velocities[0][row] = velocityX;
        velocities[1][row] = velocityY;
        velocities[2][row] = velocityZ;
        return row;
    }

    @Override
    void destroy(Integer row) {
        gaps.add(row.intValue());
    }

    @Override
    public void run() {
        for (int axis = 0; axis < 3; axis++) {
            float[] position = positions[axis];
            float[] velocity = velocities[axis];
            for (int i = 0; i < position.length; i++) position[i] += velocity[i] * SECONDS;
        }
    }

    @Override
    public double outcome() {
        double sum = 0;
        for (float[] axis : positions) {
            for (float coordinate : axis) sum += coordinate;
        }
        return sum;
    }

    ArrayMovers slice(int from, int to) {
        ArrayMovers slice = new ArrayMovers(to - from);
        for (int axis = 0; axis < 3; axis++) {
            System.arraycopy(velocities[axis], from, slice.velocities[axis], 0, to - from);
        }
        return slice;
    }
}
