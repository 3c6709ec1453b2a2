package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * A place in an entity's stack of modifiers. The list is in running order: the highest priority first, and ties in
 * the order added. So the lowest has the last word. Change it through a {@code ModifierStack}.
 *
 * @param id never used twice on one entity
 * @param kind the name of the list component that holds its own fields
 * @param item where they are in that list
 * @param strength how far it has faded in. It multiplies the weight
 * @param leaving whether it is fading out, to be removed
 * @param module the module that added it, if any
 */
public record Modifier(
        int id,
        Symbol kind,
        int item,
        float priority,
        @Default("1") @Range(min = 0, max = 1) float weight,
        @Range(min = 0) @Unit("s") float fadeIn,
        @Range(min = 0) @Unit("s") float fadeOut,
        float strength,
        @Unit("s") float age,
        boolean leaving,
        Symbol module) {
    public static final ListComponent<Modifier> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.modifier", Modifier.class, 16);
    public static final IntField ID = LIST.intField("id");
    public static final IntField KIND = LIST.intField("kind");
    public static final IntField ITEM = LIST.intField("item");
    public static final FloatField PRIORITY = LIST.floatField("priority");
    public static final FloatField WEIGHT = LIST.floatField("weight");
    public static final FloatField FADE_IN = LIST.floatField("fadeIn");
    public static final FloatField FADE_OUT = LIST.floatField("fadeOut");
    public static final FloatField STRENGTH = LIST.floatField("strength");
    public static final FloatField AGE = LIST.floatField("age");
    public static final BooleanField LEAVING = LIST.booleanField("leaving");
    public static final IntField MODULE = LIST.intField("module");
}
