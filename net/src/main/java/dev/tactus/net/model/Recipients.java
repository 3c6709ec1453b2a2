package dev.tactus.net.model;

/** Who is sent something that belongs to an entity. A game master counts as any other client. */
public enum Recipients {
    /** Every client. For an entity and its components, that is each one that it is relevant to. */
    ALL,
    /** Those within a range. For an entity and its components, it is the same as {@link #ALL}. */
    NEAR,
    /** Those whose own entity is in the entity's {@code Team}, and its owner. */
    TEAM,
    /** The client that sits in the entity, or whose subject is its {@link Owner}. What such an entity carries is that client's too. */
    OWNER
}
