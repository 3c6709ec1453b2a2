package dev.tactus.ecs.tick;

/** Walks the tables that match a query, in their fixed order: {@code while (cursor.next())}. */
public interface Cursor extends Rows {
    /** Moves to the next table that has rows, or returns false. */
    boolean next();
}
