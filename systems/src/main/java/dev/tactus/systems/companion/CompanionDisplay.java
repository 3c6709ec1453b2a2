package dev.tactus.systems.companion;

import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Steer;
import dev.tactus.components.companion.Companion;
import dev.tactus.components.companion.Mark;
import dev.tactus.components.companion.TakeOver;
import dev.tactus.components.companion.TrailItem;
import dev.tactus.components.motion.Position;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.SmartObject;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.systems.character.MutableSpot;
import java.util.List;
import org.joml.Vector3f;

/** A companion's trail in the viewer, and the console's controls that take it over. */
final class CompanionDisplay {
    private static final Pen TRAIL = new Pen("Trail", Pen.Colour.GREEN, Pen.Style.DASHED);
    private static final Pen LEAP = new Pen("Jump or drop", Pen.Colour.GREEN, Pen.Style.BOLD);

    private final MutableSpot site = new MutableSpot();
    private final Vector3f point = new Vector3f();
    private final long[] objects = new long[TrailItem.LIST.reserve()];

    private CompanionDisplay() {}

    static List<Overlay> overlays() {
        return List.of(Overlay.of("Trails", Query.with(TrailItem.LIST, Position.TYPE), new CompanionDisplay()::draw));
    }

    static List<Control> controls(World world) {
        return List.of(
                Control.of("Taken over", TakeOver.TYPE)
                        .in("Companion", "")
                        .on(Companion.TYPE)
                        .ask(TakeOver.ON)
                        .showing((view, companion) -> view.get(companion, Companion.MANUAL) ? 1 : 0),
                Control.of("Act", Steer.TYPE)
                        .in("Movement", "Running")
                        .order(2)
                        .on(Runner.TYPE)
                        .ask(Steer.ACTION)
                        .choices(world.read(Deeds.RESOURCE).names()));
    }

    private void draw(WorldView world, long companion, Canvas canvas) {
        Rows rows = world.find(companion);
        Lists items = rows.read(TrailItem.LIST);
        int count = Math.min(objects.length, items.size(rows.from()));
        System.arraycopy(items.read(TrailItem.OBJECT), items.start(rows.from()), objects, 0, count);
        point.set(world.get(companion, Position.X), world.get(companion, Position.Y), world.get(companion, Position.Z));
        for (int i = 0; i < count; i++) {
            if (!world.has(objects[i], Mark.TYPE) || !world.has(objects[i], SmartObject.TYPE)) continue;
            extend(world, objects[i], Trail.AT, canvas.pen(TRAIL));
            int action = world.get(objects[i], SmartObject.ACTION);
            if (action == Deeds.JUMP.id() || action == Deeds.DROP.id()) {
                extend(world, objects[i], Trail.TO, canvas.pen(LEAP));
            }
        }
    }

    private void extend(WorldView world, long object, MutableSpot.Fields end, Canvas canvas) {
        if (!site.read(world, object, end).exists(world)) return;
        canvas.moveTo(point.x, point.y, point.z);
        site.inWorld(world, point);
        canvas.lineTo(point.x, point.y, point.z);
    }
}
