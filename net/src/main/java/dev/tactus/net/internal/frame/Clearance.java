package dev.tactus.net.internal.frame;

import dev.tactus.net.model.Recipients;

/** How much of an entity a client may see. Each level includes those before it. */
public enum Clearance {
    ANYONE,
    TEAM,
    OWNER,
    /** The client sits in it. */
    SEAT;

    public static Clearance of(Recipients to) {
        return to == Recipients.OWNER ? OWNER : to == Recipients.TEAM ? TEAM : ANYONE;
    }

    public boolean allows(Clearance needed) {
        return compareTo(needed) >= 0;
    }
}
