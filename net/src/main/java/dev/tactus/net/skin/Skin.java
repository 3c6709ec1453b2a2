package dev.tactus.net.skin;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** How an entity looks. It is replicated. */
public record Skin(Symbol name) {
    public static final Component<Skin> TYPE = Component.of(MethodHandles.lookup(), "tactus.skin", Skin.class);
    public static final IntField NAME = TYPE.intField("name");
}
