package dev.tactus.net.model;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/**
 * Whose character an entity is. It is state, so snapshots and recordings have it, and a server follows it. Remove it to give the entity up.
 *
 * @param subject the {@link #idOf id} of the subject
 * @param seated whether the subject's client controls this entity. That is so for at most one entity of a subject
 */
public record Owner(long subject, boolean seated) {
    public static final Component<Owner> TYPE = Component.of(MethodHandles.lookup(), "tactus.owner", Owner.class);
    public static final LongField SUBJECT = TYPE.longField("subject");
    public static final BooleanField SEATED = TYPE.booleanField("seated");

    /** The first 64 bits of its SHA-256. A symbol's 32 bits would let a player find a name with the id of another's. */
    public static long idOf(String subject) {
        try {
            return ByteBuffer.wrap(
                            MessageDigest.getInstance("SHA-256").digest(subject.getBytes(StandardCharsets.UTF_8)))
                    .getLong();
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("Every JDK has SHA-256", missing);
        }
    }
}
