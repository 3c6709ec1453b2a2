package dev.tactus.net.model;

/** What a client may do. */
public enum Role {
    /** It sends the inputs that are open to players, for its own entity. */
    PLAYER,
    /** It sends any input, for any entity. */
    GAME_MASTER
}
