package dev.tactus.components.neighbours;

import java.util.Arrays;

/** Entities and their places on the ground, side by side. */
final class PointArrays {
    long[] entities = {};
    long[] groups = {};
    float[] x = {};
    float[] z = {};

    void resize(int capacity) {
        entities = Arrays.copyOf(entities, capacity);
        groups = Arrays.copyOf(groups, capacity);
        x = Arrays.copyOf(x, capacity);
        z = Arrays.copyOf(z, capacity);
    }

    void set(int index, long entity, float atX, float atZ, long bits) {
        groups[index] = bits;
        entities[index] = entity;
        x[index] = atX;
        z[index] = atZ;
    }
}
