package dev.tactus.components.character;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * What a {@link Runner} stands on, as of the last move phase.
 *
 * @param solid the {@link Solid} under it. There is none on the map's own ground, or in the air
 * @param jumped whether it is in the air by a jump
 * @param secure whether it stands clear of every edge
 * @param falls how often it has fallen
 */
public record Footing(boolean grounded, @EntityRef long solid, boolean jumped, boolean secure, int falls) {
    public static final Component<Footing> TYPE = Component.of(MethodHandles.lookup(), "tactus.footing", Footing.class);
    public static final BooleanField GROUNDED = TYPE.booleanField("grounded");
    public static final LongField SOLID = TYPE.longField("solid");
    public static final BooleanField JUMPED = TYPE.booleanField("jumped");
    public static final BooleanField SECURE = TYPE.booleanField("secure");
    public static final IntField FALLS = TYPE.intField("falls");
}
