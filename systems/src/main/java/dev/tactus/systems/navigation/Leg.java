package dev.tactus.systems.navigation;

import dev.tactus.systems.internal.level.ZoneChanges;

/** A stretch of a walker's way and the room round it, in cells, for asking whether an edit touches it. */
final class Leg implements ZoneChanges.Area {
    private double fromX;
    private double fromZ;
    private double toX;
    private double toZ;
    private double room;

    Leg set(float x0, float z0, float x1, float z1, float radius, double cellSize) {
        fromX = x0 / cellSize;
        fromZ = z0 / cellSize;
        toX = x1 / cellSize;
        toZ = z1 / cellSize;
        room = radius / cellSize;
        return this;
    }

    /** They meet unless an axis, or the leg's own normal, separates them. */
    @Override
    public boolean meets(int left, int top, int right, int bottom) {
        double halfWidth = (right + 1 - left) / 2.0 + room;
        double halfDepth = (bottom + 1 - top) / 2.0 + room;
        double offX = (fromX + toX - left - right - 1) / 2;
        double offZ = (fromZ + toZ - top - bottom - 1) / 2;
        double halfX = (toX - fromX) / 2;
        double halfZ = (toZ - fromZ) / 2;
        return Math.abs(offX) <= halfWidth + Math.abs(halfX)
                && Math.abs(offZ) <= halfDepth + Math.abs(halfZ)
                && Math.abs(offX * halfZ - offZ * halfX) <= halfWidth * Math.abs(halfZ) + halfDepth * Math.abs(halfX);
    }
}
