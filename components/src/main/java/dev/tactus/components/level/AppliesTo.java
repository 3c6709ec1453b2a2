package dev.tactus.components.level;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An {@link AgentClass} that a {@link Zone} applies to. A zone without any applies to all. */
public record AppliesTo(Symbol name) {
    public static final ListComponent<AppliesTo> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.appliesTo", AppliesTo.class, 4);
    public static final IntField NAME = LIST.intField("name");

    public AppliesTo(String name) {
        this(Symbol.of(name));
    }
}
