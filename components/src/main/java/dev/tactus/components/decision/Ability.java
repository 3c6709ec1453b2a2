package dev.tactus.components.decision;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** Something that an agent can do. Actions and branches that need an ability are closed to agents without it. */
public record Ability(Symbol name) {
    public static final ListComponent<Ability> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.ability", Ability.class, 4);
    public static final IntField NAME = LIST.intField("name");

    public Ability(String name) {
        this(Symbol.of(name));
    }
}
