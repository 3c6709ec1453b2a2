package dev.tactus.systems.perception;

import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.Position;
import dev.tactus.components.perception.Proxy;
import dev.tactus.components.perception.Sight;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import java.util.List;

/** Sight cones and proxies in the viewer. */
final class PerceptionDisplay {
    private static final Pen CONE = new Pen("Field of view", Pen.Colour.YELLOW, Pen.Style.TINTED);
    private static final Pen SEEN = new Pen("Sees", Pen.Colour.ORANGE, Pen.Style.LINE);
    private static final Pen REMEMBERED = new Pen("Believes it is here", Pen.Colour.GREY, Pen.Style.DASHED);

    private PerceptionDisplay() {}

    static List<Overlay> overlays() {
        return List.of(
                Overlay.of("Sight", Query.with(Sight.TYPE, Heading.TYPE, Position.TYPE), PerceptionDisplay::drawCone)
                        .limitedTo(40),
                Overlay.of("Proxies", Query.with(Proxy.LIST, Position.TYPE), PerceptionDisplay::drawProxies)
                        .limitedTo(40));
    }

    private static void drawCone(WorldView world, long observer, Canvas canvas) {
        canvas.pen(CONE)
                .sector(
                        world.get(observer, Position.X),
                        world.get(observer, Position.Y),
                        world.get(observer, Position.Z),
                        world.get(observer, Sight.RANGE),
                        world.get(observer, Heading.X),
                        world.get(observer, Heading.Z),
                        world.get(observer, Sight.FIELD_OF_VIEW));
    }

    private static void drawProxies(WorldView world, long observer, Canvas canvas) {
        Rows rows = world.find(observer);
        int row = rows.from();
        Lists proxies = rows.read(Proxy.LIST);
        for (int at = proxies.start(row), end = at + proxies.size(row); at < end; at++) {
            float x = proxies.read(Proxy.X)[at];
            float y = proxies.read(Proxy.Y)[at];
            float z = proxies.read(Proxy.Z)[at];
            canvas.pen(proxies.read(Proxy.SEEN)[at] ? SEEN : REMEMBERED)
                    .moveTo(rows.read(Position.X)[row], rows.read(Position.Y)[row], rows.read(Position.Z)[row])
                    .lineTo(x, y, z);
            if (!proxies.read(Proxy.SEEN)[at]) canvas.mark(x, y, z);
        }
    }
}
