package dev.tactus.ecs.internal.dominion;

/**
 * The arrays of a group. Rows are only appended and marked as left, never moved or reused, so a walk can read them
 * without the lock. A group that needs other arrays leaves these behind for the walks that still hold them.
 */
final class GroupSegment {
    static final long PRESENT = 0;

    final HostEntity[] entities;

    /** By the group's classes. That of a simulated class stays empty: its values are in the world. */
    final Object[][] columns;

    /** When each row was left, on the clock of {@link EntityGroups}, or {@link #PRESENT}. */
    final long[] leftAt;

    int size;

    GroupSegment(int classes, int capacity) {
        entities = new HostEntity[capacity];
        columns = new Object[classes][capacity];
        leftAt = new long[capacity];
    }
}
