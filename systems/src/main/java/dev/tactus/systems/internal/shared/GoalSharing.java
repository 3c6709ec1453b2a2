package dev.tactus.systems.internal.shared;

import dev.tactus.components.decision.Activity;
import dev.tactus.components.navigation.Goal;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Rows;

/** How a routine, such as a patrol, shares a walker's goal with its mind: the mind has it during an action, and the routine otherwise. */
public final class GoalSharing {
    private GoalSharing() {}

    /** For a row system that writes the goal. */
    public static void declare(Access access) {
        access.optional(Activity.TYPE);
    }

    public static boolean isInterrupted(Rows rows, int row) {
        return rows.has(Activity.TYPE) && rows.read(Activity.STAGE)[row] != Activity.Stage.NONE.ordinal();
    }

    /** Takes back a goal that an idle mind has left paused. Returns whether it did, and the routine must then set a new one. */
    public static boolean resume(Rows rows, int row) {
        if (!rows.has(Activity.TYPE) || !rows.read(Goal.PAUSED)[row]) return false;
        rows.write(Goal.PAUSED)[row] = false;
        rows.write(Goal.REACH)[row] = 0;
        rows.write(Goal.SIGHT)[row] = false;
        return true;
    }
}
