package dev.tactus.components.smart;

import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * An action that agents can carry out. Its effect is up to the systems that read {@link Acted}.
 *
 * @param seconds how long it keeps an agent at a smart object
 * @param synchronous whether a companion does it in the same tick as its leader, wherever it is
 */
public record Deed(
        Symbol name, @Range(min = 0, max = 1e6) @Unit("s") float seconds, boolean synchronous) {
    /** Its fields and their defaults, for files. */
    public static final Settings<Deed> TYPE = Settings.of(MethodHandles.lookup(), "tactus.deed", Deed.class);

    public Deed(String name, float seconds, boolean synchronous) {
        this(Symbol.of(name), seconds, synchronous);
    }
}
