package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The content of a snapshot. State resources have a tape of their own, so that they can be backed up alone. */
public final class Image {
    final Tape rows = new Tape();
    final Tape states = new Tape();
    List<Symbol> symbols = List.of();
    long tick;

    /** Null while the image is empty or half written. */
    @Nullable
    Layout layout;

    public long tick() {
        layout();
        return tick;
    }

    Layout layout() {
        if (layout == null) {

            throw new IllegalStateException("This snapshot is empty; fill it with world.save(snapshot).");
        }
        return layout;
    }
}
