package dev.tactus.scenarios.viewer.capture;

/** The records of a {@link FrameTape}. The page learns their numbers from the catalogue, by name. */
enum Opcode {
    /** The tick, and how many entities there are in all. */
    TICK,
    /** Eight columns: index, generation, prefab, x, y, z, radius and heading. */
    ENTITIES,
    /** A double for each. */
    METRICS,
    /** Totals since the start: ticks, their nanoseconds, and then the nanoseconds and bytes of each system. */
    COSTS,
    /** An event type, the tick of the first, and how many there were. */
    EVENTS,
    /** An overlay and an entity, whose shapes or rows follow. */
    OVERLAY,
    PEN,
    MOVE,
    LINE,
    CLOSE,
    CIRCLE,
    SECTOR,
    BOX,
    MARK,
    HANDLE,
    /** A place and a text. Values follow, as they do after a row and a reason. */
    LABEL,
    ROW,
    /** A tick, an entity and a text. */
    REASON,
    NUMBER,
    ENTITY,
    SYMBOL,
    TEXT,
    SHARE,
    /** An entity, whose components follow. */
    SUBJECT,
    /** A type, its number of items, and then the cells of the first items. */
    COMPONENT,
    /** A control, an entity, and a double for each argument. */
    CONTROL
}
