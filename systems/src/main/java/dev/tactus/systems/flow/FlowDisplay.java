package dev.tactus.systems.flow;

import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Lure;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import java.util.List;

/** How far a lure draws, in the viewer. */
final class FlowDisplay {
    private static final Pen RANGE = new Pen("Range of a lure", Pen.Colour.PURPLE, Pen.Style.DASHED);

    private FlowDisplay() {}

    static List<Overlay> overlays() {
        return List.of(Overlay.of(
                "Lures",
                Query.with(Lure.TYPE, Position.TYPE),
                (world, lure, canvas) -> canvas.pen(RANGE)
                        .circle(
                                world.get(lure, Position.X),
                                Canvas.GROUND,
                                world.get(lure, Position.Z),
                                world.get(lure, Lure.RANGE))));
    }
}
