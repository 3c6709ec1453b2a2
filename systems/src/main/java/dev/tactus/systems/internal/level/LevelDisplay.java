package dev.tactus.systems.internal.level;

import dev.tactus.components.character.Solid;
import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.DrawCorner;
import dev.tactus.components.level.DrawZone;
import dev.tactus.components.level.Link;
import dev.tactus.components.level.Vertex;
import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.NameChoices;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Source;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import java.util.List;
import java.util.stream.Stream;

/** Zones in the viewer, and the console's tools that draw them. */
public final class LevelDisplay {
    private static final Pen OFF = new Pen("Switched off", Pen.Colour.GREY, Pen.Style.DASHED);

    /** In the order of {@link Zone.Rule}. */
    private static final List<Pen> PENS = List.of(
            new Pen("Trigger", Pen.Colour.PURPLE, Pen.Style.DASHED),
            new Pen("Allowed", Pen.Colour.SKY, Pen.Style.TINTED),
            new Pen("Excluded", Pen.Colour.RED, Pen.Style.HATCHED),
            new Pen("Costly", Pen.Colour.GREEN, Pen.Style.HATCHED),
            new Pen("Wall", Pen.Colour.PURPLE, Pen.Style.SOLID),
            new Pen("Floor", Pen.Colour.YELLOW, Pen.Style.TINTED),
            new Pen("Pit", Pen.Colour.BLACK, Pen.Style.HATCHED));

    /** In metres, as the side view shows them. */
    private static final float PIT_DEPTH = 6;

    private static final float WALL_HEIGHT = 2;

    private static final Pen LINK = new Pen("Link", Pen.Colour.ORANGE, Pen.Style.LINE);

    private LevelDisplay() {}

    public static List<Overlay> overlays() {
        // A solid's zone is its footprint, and the solid is drawn by its own feature.
        return List.of(
                Overlay.of("Zones", LiveLevel.ZONES.without(Solid.TYPE), LevelDisplay::draw)
                        .limitedTo(5000),
                Overlay.of("Links", LiveLevel.LINKS, LevelDisplay::drawLink).limitedTo(1000));
    }

    public static List<Control> controls(World world) {
        List<Symbol> classes = Stream.concat(
                        Stream.of(Symbol.NONE), NameChoices.heldIn(world, AgentClass.NAME).stream())
                .distinct()
                .toList();
        return List.of(
                drawing("Draw a circle", classes).from(DrawZone.RADIUS, Source.DRAG_RADIUS),
                drawing("Draw a rectangle", classes)
                        .from(DrawZone.WIDTH, Source.DRAG_WIDTH)
                        .from(DrawZone.DEPTH, Source.DRAG_DEPTH),
                Control.of("Draw a polygon", DrawCorner.TYPE)
                        .in("Zones", "")
                        .ask(DrawCorner.RULE)
                        .ask(DrawCorner.AGENT_CLASS)
                        .choices(classes)
                        .noneMeans("all")
                        .from(DrawCorner.X, Source.CORNER_X)
                        .from(DrawCorner.Z, Source.CORNER_Z)
                        .from(DrawCorner.NUMBER, Source.CORNER_NUMBER),
                Control.of(Zone.RADIUS)
                        .visibleWhen((view, zone) -> view.get(zone, Zone.WIDTH) == 0 && !isPolygon(view.find(zone)))
                        .range(0.1, 200),
                Control.of(Zone.WIDTH).visibleWhen(LevelDisplay::isRectangle).range(0.1, 400),
                Control.of(Zone.DEPTH).visibleWhen(LevelDisplay::isRectangle).range(0.1, 400),
                Control.of(Zone.COST)
                        .visibleWhen((view, zone) -> view.get(zone, Zone.RULE) == Zone.Rule.COSTLY.ordinal()),
                Control.of(Zone.RULE).visibleWhen((view, zone) -> !view.has(zone, Solid.TYPE)),
                Control.of(Zone.ON).visibleWhen((view, zone) -> !view.has(zone, Solid.TYPE)));
    }

    private static Control drawing(String label, List<Symbol> classes) {
        return Control.of(label, DrawZone.TYPE)
                .in("Zones", "")
                .ask(DrawZone.RULE)
                .ask(DrawZone.AGENT_CLASS)
                .choices(classes)
                .noneMeans("all")
                .from(DrawZone.X, Source.POINTER_X)
                .from(DrawZone.Z, Source.POINTER_Z);
    }

    private static boolean isRectangle(WorldView world, long zone) {
        return world.get(zone, Zone.WIDTH) > 0 && !world.has(zone, Solid.TYPE);
    }

    private static boolean isPolygon(Rows zone) {
        return zone.has(Vertex.LIST) && zone.read(Vertex.LIST).size(zone.from()) >= 3;
    }

    private static void draw(WorldView world, long zone, Canvas canvas) {
        Rows rows = world.find(zone);
        int row = rows.from();
        float x = rows.read(Position.X)[row];
        float z = rows.read(Position.Z)[row];
        canvas.pen(rows.read(Zone.ON)[row] ? PENS.get(rows.read(Zone.RULE)[row]) : OFF);
        if (isPolygon(rows)) {
            Lists corners = rows.read(Vertex.LIST);
            int first = corners.start(row);
            canvas.moveTo(x + corners.read(Vertex.X)[first], Canvas.GROUND, z + corners.read(Vertex.Z)[first]);
            for (int at = first + 1; at < first + corners.size(row); at++) {
                canvas.lineTo(x + corners.read(Vertex.X)[at], Canvas.GROUND, z + corners.read(Vertex.Z)[at]);
            }
            canvas.close();
        } else if (rows.read(Zone.RADIUS)[row] > 0) {
            canvas.circle(x, Canvas.GROUND, z, rows.read(Zone.RADIUS)[row]);
        } else {
            int rule = rows.read(Zone.RULE)[row];
            boolean stands = rule == Zone.Rule.WALL.ordinal() && rows.read(Zone.ON)[row];
            float height = rule == Zone.Rule.PIT.ordinal() ? -PIT_DEPTH : stands ? WALL_HEIGHT : 0;
            canvas.box(x, Canvas.GROUND, z, rows.read(Zone.WIDTH)[row], height, rows.read(Zone.DEPTH)[row]);
        }
    }

    private static void drawLink(WorldView world, long link, Canvas canvas) {
        float x = world.get(link, Link.TO_X);
        float y = world.get(link, Link.TO_Y);
        float z = world.get(link, Link.TO_Z);
        canvas.pen(world.get(link, Link.ON) ? LINK : OFF)
                .mark(x, y, z)
                .moveTo(x, y, z)
                .lineTo(world.get(link, Position.X), world.get(link, Position.Y), world.get(link, Position.Z));
    }
}
