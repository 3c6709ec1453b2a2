package dev.tactus.systems.patrol;

import dev.tactus.components.patrol.EditPath;
import dev.tactus.components.patrol.Waypoint;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import java.util.List;
import org.joml.Vector2f;

/** Carries out each {@link EditPath}. */
final class EditSystem implements SerialSystem {
    private static final List<EditPath.Edit> EDITS = List.of(EditPath.Edit.values());
    private static final List<FloatField> KEPT =
            List.of(Waypoint.X, Waypoint.Z, Waypoint.RADIUS, Waypoint.PAUSE, Waypoint.DEVIATION, Waypoint.Y);
    /** So many of those are the place on the ground plan. */
    private static final int PLACE = 2;

    private static final List<FloatField> GIVEN = KEPT.stream()
            .map(field -> EditPath.TYPE.floatField("point." + field.name()))
            .toList();

    @Override
    public void declare(Access access) {
        access.reads(EditPath.TYPE).writes(Waypoint.LIST);
    }

    @Override
    public void update(Tick tick) {
        Events edits = tick.events(EditPath.TYPE);
        for (int i = 0; i < edits.size(); i++) {
            if (tick.has(edits.read(EditPath.PATH)[i], Waypoint.LIST)) {
                apply(edits, i, tick.find(edits.read(EditPath.PATH)[i]));
            }
        }
    }

    private static void apply(Events edits, int number, Rows path) {
        Lists points = path.write(Waypoint.LIST);
        int row = path.from();
        int index = edits.read(EditPath.INDEX)[number];
        int size = points.size(row);
        EditPath.Edit asked = EDITS.get(edits.read(EditPath.EDIT)[number]);
        EditPath.Edit edit = asked == EditPath.Edit.COPY && size == 0 ? EditPath.Edit.INSERT : asked;
        boolean adds = edit == EditPath.Edit.INSERT || edit == EditPath.Edit.COPY;
        if (index < 0
                || index > (edit == EditPath.Edit.INSERT ? size : size - 1)
                || (adds && size >= Waypoint.LIST.reserve())) {
            return;
        }
        switch (edit) {
            case REMOVE -> points.remove(row, index);
            case MOVE -> take(edits, number, points, points.start(row) + index, 0, PLACE);
            case ADJUST -> take(edits, number, points, points.start(row) + index, PLACE, KEPT.size() - 1);
            case REPLACE -> take(edits, number, points, points.start(row) + index, 0, KEPT.size());
            case INSERT -> {
                take(edits, number, points, points.add(row), 0, KEPT.size());
                points.move(row, size, index);
            }
            case COPY -> copy(edits, number, points, row, index);
        }
    }

    private static void copy(Events edits, int number, Lists points, int row, int index) {
        int size = points.size(row);
        int added = points.add(row);
        int original = points.start(row) + index;
        for (int field = 0; field < KEPT.size(); field++) {
            points.write(KEPT.get(field))[added] = points.read(KEPT.get(field))[original];
        }
        take(edits, number, points, added, 0, PLACE);
        float before = index == 0 ? 0 : detour(points, original - 1, original, added);
        float after = index == size - 1 ? 0 : detour(points, original + 1, original, added);
        points.move(row, size, before < after ? index : index + 1);
    }

    /** How much further a neighbour is from the copy than from the original. */
    private static float detour(Lists points, int neighbour, int original, int copy) {
        float[] x = points.read(Waypoint.X);
        float[] z = points.read(Waypoint.Z);
        return Vector2f.distance(x[neighbour], z[neighbour], x[copy], z[copy])
                - Vector2f.distance(x[neighbour], z[neighbour], x[original], z[original]);
    }

    /** Gives a point some of the new point's fields. */
    private static void take(Events edits, int number, Lists points, int at, int from, int to) {
        for (int field = from; field < to; field++) {
            points.write(KEPT.get(field))[at] = edits.read(GIVEN.get(field))[number];
        }
    }
}
