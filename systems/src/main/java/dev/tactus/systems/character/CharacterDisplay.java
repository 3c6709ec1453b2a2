package dev.tactus.systems.character;

import dev.tactus.components.character.Platform;
import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Solid;
import dev.tactus.components.character.Steer;
import dev.tactus.components.character.Stop;
import dev.tactus.components.companion.Companion;
import dev.tactus.components.motion.Position;
import dev.tactus.components.rig.Rigged;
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

/** Solids, platforms and runners in the viewer, and steering with the keys. */
final class CharacterDisplay {
    private static final Pen SOLID = new Pen("Solid", Pen.Colour.GREY, Pen.Style.SOLID);
    private static final Pen PLATFORM = new Pen("Platform", Pen.Colour.YELLOW, Pen.Style.SOLID);
    private static final Pen TRACK = new Pen("Its track", Pen.Colour.ORANGE, Pen.Style.DASHED);
    private static final Pen FIGURE = new Pen("", Pen.Colour.BLACK, Pen.Style.BOLD);

    private CharacterDisplay() {}

    static List<Overlay> overlays() {
        return List.of(
                Overlay.of("Solids", Query.with(Solid.TYPE, Position.TYPE), CharacterDisplay::drawSolid)
                        .limitedTo(2000),
                Overlay.of(
                        "Runners",
                        Query.with(Runner.TYPE, Position.TYPE).without(Rigged.TYPE),
                        CharacterDisplay::drawRunner));
    }

    static List<Control> controls() {
        return List.of(Control.of("Drive with the keys", Steer.TYPE)
                .in("Movement", "Running")
                .order(1)
                .on(Runner.TYPE)
                .visibleWhen(
                        (world, runner) -> !world.has(runner, Companion.TYPE) || world.get(runner, Companion.MANUAL))
                .from(Steer.X, Source.KEYS_X)
                .from(Steer.Z, Source.KEYS_Z)
                .from(Steer.JUMP, Source.SPACE_BAR));
    }

    private static void drawRunner(WorldView world, long runner, Canvas canvas) {
        float x = world.get(runner, Position.X);
        float y = world.get(runner, Position.Y);
        float z = world.get(runner, Position.Z);
        canvas.pen(FIGURE).moveTo(x, y, z).lineTo(x, y + world.get(runner, Runner.HEIGHT), z);
    }

    private static void drawSolid(WorldView world, long solid, Canvas canvas) {
        Rows rows = world.find(solid);
        int row = rows.from();
        boolean moves = rows.has(PlatformState.TYPE) && rows.has(Stop.LIST) && rows.read(PlatformState.BEGUN)[row];
        if (moves) drawTrack(rows, row, canvas);
        canvas.pen(rows.has(Platform.TYPE) ? PLATFORM : SOLID)
                .box(
                        rows.read(Position.X)[row],
                        rows.read(Position.Y)[row],
                        rows.read(Position.Z)[row],
                        rows.read(Solid.WIDTH)[row],
                        rows.read(Solid.HEIGHT)[row],
                        rows.read(Solid.DEPTH)[row]);
    }

    private static void drawTrack(Rows rows, int row, Canvas canvas) {
        float x = rows.read(PlatformState.START_X)[row];
        float y = rows.read(PlatformState.START_Y)[row] + rows.read(Solid.HEIGHT)[row];
        float z = rows.read(PlatformState.START_Z)[row];
        canvas.pen(TRACK).moveTo(x, y, z);
        Lists stops = rows.read(Stop.LIST);
        for (int at = stops.start(row), end = at + stops.size(row); at < end; at++) {
            canvas.lineTo(x + stops.read(Stop.X)[at], y + stops.read(Stop.Y)[at], z + stops.read(Stop.Z)[at]);
        }
    }
}
