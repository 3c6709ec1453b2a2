package dev.tactus.systems.navigation;

import dev.tactus.components.motion.OwnMotion;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.SendTo;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Source;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import java.util.List;

/** Paths and where they end in the viewer, and the console's tools that send a walker. */
final class NavigationDisplay {
    private static final Pen PATH = new Pen("Path", Pen.Colour.BLUE, Pen.Style.LINE);
    private static final Pen SPOT = new Pen("Best reachable spot", Pen.Colour.PURPLE, Pen.Style.SOLID);
    private static final Pen SHORTFALL = new Pen("From there to the goal", Pen.Colour.PURPLE, Pen.Style.DASHED);

    private NavigationDisplay() {}

    static List<Overlay> overlays() {
        return List.of(Overlay.of(
                        "Paths",
                        Query.with(PathState.TYPE, Route.TYPE, Corner.LIST, Position.TYPE),
                        NavigationDisplay::draw)
                .limitedTo(50));
    }

    /** Without storeys, a goal has no height, and so is on the ground however rough the picture of that is. */
    static List<Control> controls(boolean storeys) {
        Control send = Control.of("Send to", SendTo.TYPE)
                .in("Movement", "Walking")
                .order(1)
                .on(Walker.TYPE)
                .from(SendTo.X, Source.POINTER_X)
                .from(SendTo.Z, Source.POINTER_Z);
        Control drive = Control.of("Drive with the keys", SendTo.TYPE)
                .in("Movement", "Walking")
                .order(1)
                .on(Walker.TYPE)
                .visibleWhen((world, walker) -> !world.has(walker, OwnMotion.TYPE))
                .from(SendTo.X, Source.AHEAD_X)
                .from(SendTo.Z, Source.AHEAD_Z);
        return storeys
                ? List.of(send.from(SendTo.Y, Source.POINTER_Y), drive.from(SendTo.Y, Source.AHEAD_Y))
                : List.of(send, drive);
    }

    private static void draw(WorldView world, long walker, Canvas canvas) {
        Rows rows = world.find(walker);
        int row = rows.from();
        int status = rows.read(Route.STATUS)[row];
        if (status != PathState.WALKING && status != PathState.ARRIVED) return;
        float x = rows.read(Position.X)[row];
        float z = rows.read(Position.Z)[row];
        Lists corners = rows.read(Corner.LIST);
        if (status == PathState.WALKING) {
            canvas.pen(PATH).moveTo(x, Canvas.GROUND, z);
            for (int corner = rows.read(PathState.CORNER)[row]; corner < corners.size(row); corner++) {
                x = corners.read(Corner.X)[corners.start(row) + corner];
                z = corners.read(Corner.Z)[corners.start(row) + corner];
                canvas.lineTo(x, Canvas.GROUND, z);
            }
        }
        int outcome = rows.read(Route.OUTCOME)[row];
        if (rows.read(PathState.COMPLETE)[row] && outcome > Outcome.REACHED.ordinal()) {
            canvas.pen(SHORTFALL)
                    .moveTo(x, Canvas.GROUND, z)
                    .lineTo(rows.read(PathState.GOAL_X)[row], Canvas.GROUND, rows.read(PathState.GOAL_Z)[row]);
            canvas.pen(SPOT).mark(x, Canvas.GROUND, z);
        }
    }
}
