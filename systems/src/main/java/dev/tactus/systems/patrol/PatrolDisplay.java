package dev.tactus.systems.patrol;

import dev.tactus.components.map.Ground;
import dev.tactus.components.motion.Position;
import dev.tactus.components.patrol.EditPath;
import dev.tactus.components.patrol.Patrol;
import dev.tactus.components.patrol.Waypoint;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Source;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import java.util.List;

/** Patrol routes in the viewer, and the console's tools that change their points. */
final class PatrolDisplay {
    private static final Pen ROUTE = new Pen("Route", Pen.Colour.GREEN, Pen.Style.DASHED);
    private static final Pen POINT = new Pen("Point and its radius", Pen.Colour.GREEN, Pen.Style.TINTED);
    private static final FloatField X = EditPath.TYPE.floatField("point.x");
    private static final FloatField Z = EditPath.TYPE.floatField("point.z");

    private static final Query PATROLLERS = Query.with(Patrol.TYPE);

    private PatrolDisplay() {}

    static List<Overlay> overlays() {
        return List.of(Overlay.of("Patrols", Waypoint.LIST, PatrolDisplay::draw).limitedTo(1000));
    }

    static List<Control> controls() {
        return List.of(
                onPoint("Move a point", EditPath.Edit.MOVE)
                        .from(X, Source.HANDLE_X)
                        .from(Z, Source.HANDLE_Z),
                onPoint("Drag out a new point", EditPath.Edit.COPY)
                        .from(X, Source.HANDLE_X)
                        .from(Z, Source.HANDLE_Z),
                onPoint("Remove a point", EditPath.Edit.REMOVE),
                onPoint("Adjust a point", EditPath.Edit.ADJUST)
                        .ask(EditPath.TYPE.field("point.radius"))
                        .range(0, 50)
                        .ask(EditPath.TYPE.field("point.pause"))
                        .ask(EditPath.TYPE.field("point.deviation")));
    }

    private static Control onPoint(String label, EditPath.Edit edit) {
        return Control.of(label, EditPath.TYPE)
                .in("Patrols", "")
                .with(EditPath.EDIT, edit)
                .from(EditPath.PATH, Source.HANDLE_ENTITY)
                .from(EditPath.INDEX, Source.HANDLE_ITEM);
    }

    /** Whether any patroller goes from its last point to its first. */
    private static boolean isLooped(WorldView world, long path) {
        for (Cursor rows = world.query(PATROLLERS); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) {
                if (rows.read(Patrol.PATH)[row] == path && rows.read(Patrol.END)[row] == Patrol.End.LOOP.ordinal()) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void draw(WorldView world, long path, Canvas canvas) {
        boolean loops = isLooped(world, path);
        Rows rows = world.find(path);
        Lists points = rows.read(Waypoint.LIST);
        int first = points.start(rows.from());
        int end = first + points.size(rows.from());
        // The points count from the path's own position.
        float originX = rows.has(Position.TYPE) ? rows.read(Position.X)[rows.from()] : 0;
        float originZ = rows.has(Position.TYPE) ? rows.read(Position.Z)[rows.from()] : 0;
        float[] x = points.read(Waypoint.X);
        float[] z = points.read(Waypoint.Z);
        float[] y = points.read(Waypoint.Y);
        // Anything plus the ground is the ground.
        float originY = world.read(Ground.RESOURCE).hasStoreys() && rows.has(Position.TYPE)
                ? rows.read(Position.Y)[rows.from()]
                : Canvas.GROUND;
        if (first == end) {
            canvas.pen(POINT).mark(originX, originY, originZ).handle(originX, originY, originZ, EditPath.TYPE, 0);
        }
        for (int at = first, last = end - 1; at < end; last = at++) {
            if (at > first || loops) {
                canvas.pen(ROUTE)
                        .moveTo(originX + x[last], originY + y[last], originZ + z[last])
                        .lineTo(originX + x[at], originY + y[at], originZ + z[at]);
            }
            canvas.pen(POINT)
                    .circle(
                            originX + x[at],
                            originY + y[at],
                            originZ + z[at],
                            Math.max(0.25f, points.read(Waypoint.RADIUS)[at]))
                    .handle(originX + x[at], originY + y[at], originZ + z[at], EditPath.TYPE, at - first);
        }
    }
}
