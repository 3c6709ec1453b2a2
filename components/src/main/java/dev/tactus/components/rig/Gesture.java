package dev.tactus.components.rig;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Has a module loaded while an agent is acting out one of its decisions, with its {@link Aim} on what that aims at.
 *
 * @param limb if there is one, the action's strike comes down where the end of this limb really is
 */
public record Gesture(Symbol action, Symbol module, Symbol limb) {
    public static final ListComponent<Gesture> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.gesture", Gesture.class, 4);
    public static final IntField ACTION = LIST.intField("action");
    public static final IntField MODULE = LIST.intField("module");
    public static final IntField LIMB = LIST.intField("limb");
}
