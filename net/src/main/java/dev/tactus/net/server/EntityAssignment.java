package dev.tactus.net.server;

import java.util.OptionalLong;

/** Says which entity each client of a server has. A subject is given by its id, and a client that sits in no entity has {@code Entities.NONE}. */
interface EntityAssignment {
    /** The entity for a subject that arrives. It is empty if there is none for a newcomer. */
    OptionalLong take(long subject);

    /** Where a subject sits now that sat in this entity. It changes nothing, and does not allocate. */
    long follow(long subject, long entity);
}
