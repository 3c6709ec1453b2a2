package dev.tactus.components.rig;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** A {@link PoseModule} that is loaded on an entity. Those that it is spawned with are loaded in its first tick. */
public record LoadedModule(Symbol name) {
    public static final ListComponent<LoadedModule> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.module", LoadedModule.class, 8);
    public static final IntField NAME = LIST.intField("name");

    public LoadedModule(String name) {
        this(Symbol.of(name));
    }
}
