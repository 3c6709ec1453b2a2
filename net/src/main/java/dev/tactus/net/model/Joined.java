package dev.tactus.net.model;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * An input that a server gives its world when a client has joined. A recording has it.
 *
 * @param entity the client's own, if it has one
 * @param subject its {@link Owner#idOf id}
 */
public record Joined(@EntityRef long entity, long subject, Role role) {
    public static final EventType<Joined> TYPE = EventType.of(MethodHandles.lookup(), "tactus.joined", Joined.class);
    public static final LongField ENTITY = TYPE.longField("entity");
    public static final LongField SUBJECT = TYPE.longField("subject");
    public static final IntField ROLE = TYPE.intField("role");
}
