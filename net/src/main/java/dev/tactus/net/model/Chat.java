package dev.tactus.net.model;

import java.nio.charset.StandardCharsets;

/**
 * A line of text from a player or from the host. It is no part of the simulation.
 *
 * @param from the speaker's entity, if it has one
 * @param subject the {@link Owner#idOf id} of the speaker's subject. It is 0 for the host alone
 * @param to seen from the speaker. {@link Recipients#NEAR} is the low-priority radius
 * @param text one line of at most 500 bytes in UTF-8. It is the speaker's own, so show it as text
 */
public record Chat(long from, long subject, Recipients to, String text) {
    public static final int MAX_BYTES = 500;

    public Chat {
        if (text.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES
                || text.codePoints().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a chat message is one line of at most " + MAX_BYTES + " bytes");
        }
    }

    /** From the host. */
    public Chat(long from, Recipients to, String text) {
        this(from, 0, to, text);
    }
}
