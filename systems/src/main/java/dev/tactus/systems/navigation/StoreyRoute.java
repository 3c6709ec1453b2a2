package dev.tactus.systems.navigation;

import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.components.surface.RouteRequest;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import java.lang.invoke.MethodHandles;

/**
 * What a walker's route has beside its corners on a level with storeys.
 *
 * @param endY the height of its last corner
 * @param link the one that it goes on by from there, if any, and {@code x}, {@code y} and {@code z} where that sets it down
 * @param waited for how many ticks it has waited at that link
 */
@Working
record StoreyRoute(float endY, @EntityRef long link, float x, float y, float z, int waited) {
    static final Component<StoreyRoute> TYPE = Component.of(MethodHandles.lookup(), "tactus.onward", StoreyRoute.class);
    static final FloatField END_Y = TYPE.floatField("endY");
    static final LongField LINK = TYPE.longField("link");
    static final IntField WAITED = TYPE.intField("waited");
    static final FloatField X = TYPE.floatField("x");
    static final FloatField Y = TYPE.floatField("y");
    static final FloatField Z = TYPE.floatField("z");

    /** In metres. A walker that is further above or below the end of its route is on another storey. */
    private static final float SAME_STOREY = 1.5f;

    static void take(RouteRequest answer, Rows rows, int row) {
        if (!rows.has(TYPE)) return;
        boolean linked = answer.link != Entities.NONE;
        rows.write(END_Y)[row] = answer.endY;
        if (rows.read(LINK)[row] != answer.link) rows.write(WAITED)[row] = 0;
        rows.write(LINK)[row] = answer.link;
        rows.write(X)[row] = linked ? answer.landing.x : 0;
        rows.write(Y)[row] = linked ? answer.landing.y : 0;
        rows.write(Z)[row] = linked ? answer.landing.z : 0;
    }

    static boolean leadsToLink(Rows rows, int row) {
        return rows.has(TYPE) && rows.read(LINK)[row] != Entities.NONE;
    }

    /** Corners have no height, so one that was pushed off the stairs can come to the last on the wrong floor. */
    static boolean isOnLastStorey(Rows rows, int row) {
        return !rows.has(TYPE)
                || (rows.read(Hindrance.GOAL_TAKEN)[row] && !leadsToLink(rows, row))
                || Math.abs(rows.read(Position.Y)[row] - rows.read(END_Y)[row]) <= SAME_STOREY;
    }

    /** The height of one of a walker's corners. It follows the floor there from a place at the walker's height, by the corners that lie ahead. */
    static float heightAt(Rows rows, int row, float fromX, float fromZ, int corner, NavQuery nav) {
        Lists corners = rows.read(Corner.LIST);
        float x = fromX;
        float y = rows.read(Position.Y)[row];
        float z = fromZ;
        for (int at = corners.start(row) + rows.read(PathState.CORNER)[row]; at <= corners.start(row) + corner; at++) {
            y = nav.heightAfter(x, y, z, corners.read(Corner.X)[at], corners.read(Corner.Z)[at]);
            x = corners.read(Corner.X)[at];
            z = corners.read(Corner.Z)[at];
        }
        return y;
    }
}
