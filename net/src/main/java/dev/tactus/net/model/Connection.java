package dev.tactus.net.model;

/**
 * A client that has joined, as of one moment.
 *
 * @param subject whom its token names. For a token that names nobody, the server makes one up that starts with "~"
 * @param droppedInputs how many of its inputs gave way to later ones, because it kept above the input rate
 * @param lateTicks for how many ticks its inputs came after that tick had run
 */
public record Connection(String subject, long droppedInputs, long lateTicks, ClientStats stats) {
    public Role role() {
        return stats.role();
    }

    /** The one that it sits in, if any. */
    public long entity() {
        return stats.entity();
    }
}
