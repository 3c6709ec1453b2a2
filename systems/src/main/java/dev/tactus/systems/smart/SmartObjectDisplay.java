package dev.tactus.systems.smart;

import dev.tactus.components.motion.Position;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.SmartObject;
import dev.tactus.components.smart.Switch;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.tick.WorldView;
import java.util.List;

/** Smart objects and switches in the viewer. */
final class SmartObjectDisplay {
    private static final Pen OBJECT = new Pen("Smart object", Pen.Colour.GREEN, Pen.Style.SOLID);
    private static final Pen OFF = new Pen("Not yet on", Pen.Colour.PURPLE, Pen.Style.DASHED);
    private static final Pen ON = new Pen("On", Pen.Colour.PURPLE, Pen.Style.TINTED);

    private SmartObjectDisplay() {}

    static List<Overlay> overlays() {
        return List.of(
                Overlay.of("Smart objects", Query.with(SmartObject.TYPE, Position.TYPE), SmartObjectDisplay::drawObject)
                        .limitedTo(500),
                Overlay.of("Switches", Query.with(Switch.TYPE, Position.TYPE), SmartObjectDisplay::drawSwitch)
                        .limitedTo(500));
    }

    private static void drawObject(WorldView world, long object, Canvas canvas) {
        float x = world.get(object, Position.X);
        float y = world.get(object, Position.Y);
        float z = world.get(object, Position.Z);
        canvas.pen(OBJECT).mark(x, y, z);
        if (world.get(object, SmartObject.ACTION) != Deeds.WALK.id()) {
            canvas.label(x, y, z, "{}").symbol(world.get(object, SmartObject.ACTION));
        }
    }

    private static void drawSwitch(WorldView world, long entity, Canvas canvas) {
        float x = world.get(entity, Position.X);
        float y = world.get(entity, Position.Y);
        float z = world.get(entity, Position.Z);
        canvas.pen(world.get(entity, Switch.ON) ? ON : OFF)
                .circle(x, y, z, world.get(entity, Switch.REACH))
                .label(x, y, z, "{} {}/{}")
                .symbol(world.get(entity, Switch.ACTION))
                .number(world.get(entity, Switch.USES))
                .number(world.get(entity, Switch.NEEDS));
    }
}
