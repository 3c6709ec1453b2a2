package dev.tactus.net.skin;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;
import dev.tactus.ecs.data.Symbol;

/** How an entity looks. It is replicated. */
public record Skin(Symbol name) {
public static final Component<Skin> TYPE = Component.of(MethodHandles.lookup(), "tactus.skin", Skin.class);
public static final IntField NAME = TYPE.intField("name");

}
