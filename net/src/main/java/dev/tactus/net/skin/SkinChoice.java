package dev.tactus.net.skin;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** A skin that an entity may wear. */
public record SkinChoice(Symbol name) {
    public static final ListComponent<SkinChoice> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.skinChoice", SkinChoice.class, 8);
    public static final IntField NAME = LIST.intField("name");
}
