package dev.tactus.ecs.overlay;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A layer of the viewer, or a table beside it.
 *
 * <pre>{@code
 * Overlay.of("Scent", Scent.TYPE, (world, entity, canvas) -> canvas.pen(SCENT)
 *         .circle(world.get(entity, Position.X), Canvas.GROUND, world.get(entity, Position.Z), 5))
 * }</pre>
 */
public final class Overlay {
    private static final int USUAL_LIMIT = 100;

    private final String name;
    private final Optional<Query> subjects;
    private final List<String> columns;
    private final Painter painter;
    private final int limit;

    /** Is called between ticks on the world's thread. It only reads the world, and should not allocate. */
    @FunctionalInterface
    public interface Painter {
        void draw(WorldView world, long entity, Canvas canvas);
    }

    private Overlay(String name, Optional<Query> subjects, List<String> columns, Painter painter, int limit) {
        this.name = name;
        this.subjects = subjects;
        this.columns = columns;
        this.painter = painter;
        this.limit = limit;
    }

    /** Draws for each entity that has a component. */
    public static Overlay of(String name, ComponentType<?> type, Painter painter) {
        return of(name, Query.with(type), painter);
    }

    public static Overlay of(String name, Query query, Painter painter) {
        return new Overlay(name, Optional.of(query), List.of(), painter, USUAL_LIMIT);
    }

    /** Draws once, with {@link Entities#NONE} as the entity. */
    public static Overlay ofWorld(String name, Painter painter) {
        return new Overlay(name, Optional.empty(), List.of(), painter, 1);
    }

    /** Makes it a table with these headings, which is shown for the selected entity or for the world. */
    public Overlay asTable(String first, String... more) {
        return new Overlay(
                name, subjects, Stream.concat(Stream.of(first), Stream.of(more)).toList(), painter, limit);
    }

    /** Draws for at most this many entities besides those that are selected. The default is 100. */
    public Overlay limitedTo(int entities) {
        return new Overlay(name, subjects, columns, painter, entities);
    }

    public String name() {
        return name;
    }

    /** The entities that it draws for. It is empty for an overlay of the world. */
    public Optional<Query> subjects() {
        return subjects;
    }

    /** The headings of a table, or none. */
    public List<String> columns() {
        return columns;
    }

    public Painter painter() {
        return painter;
    }

    public int limit() {
        return limit;
    }
}
