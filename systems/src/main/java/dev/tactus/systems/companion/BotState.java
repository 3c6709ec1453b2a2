package dev.tactus.systems.companion;

import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;

/**
 * A bot's progress through its script.
 *
 * @param resume the cue that it goes back to after a fall
 * @param ticks how long it has been at this cue. It waits while that is below 0
 */
record BotState(
        int cue,
        int resume,
        int ticks,
        boolean tried,
        int falls,

        @Editable(category = "Movement", subCategory = "Running", label = "Steered by hand")
        boolean manual) {
    static final Component<BotState> TYPE = Component.of(MethodHandles.lookup(), "tactus.prompt", BotState.class);
    static final IntField CUE = TYPE.intField("cue");
    static final IntField RESUME = TYPE.intField("resume");
    static final IntField TICKS = TYPE.intField("ticks");
    static final BooleanField TRIED = TYPE.booleanField("tried");
    static final IntField FALLS = TYPE.intField("falls");
    static final BooleanField MANUAL = TYPE.booleanField("manual");
}
