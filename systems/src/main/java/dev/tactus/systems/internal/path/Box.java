package dev.tactus.systems.internal.path;

import dev.tactus.components.map.GridMap;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;

/** A rectangle of cells that grows to hold what it is given. Both ends count. */
final class Box {
    int left;
    int top;
    int right;
    int bottom;

    void set(int column, int row) {
        left = column;
        right = column;
        top = row;
        bottom = row;
    }

    void addColumn(int column) {
        left = Math.min(left, column);
        right = Math.max(right, column);
    }

    void addRow(int row) {
        top = Math.min(top, row);
        bottom = Math.max(bottom, row);
    }

    boolean holds(int column, int row) {
        return column >= left && column <= right && row >= top && row <= bottom;
    }

    boolean meets(int otherLeft, int otherTop, int otherRight, int otherBottom) {
        return left <= otherRight && otherLeft <= right && top <= otherBottom && otherTop <= bottom;
    }

    void save(StateWriter out) {
        out.writeInt(left);
        out.writeInt(top);
        out.writeInt(right);
        out.writeInt(bottom);
    }

    void load(StateReader in) {
        left = in.readInt(-1, GridMap.MAX_SIDE);
        top = in.readInt(-1, GridMap.MAX_SIDE);
        right = in.readInt(left, GridMap.MAX_SIDE);
        bottom = in.readInt(top, GridMap.MAX_SIDE);
    }
}
