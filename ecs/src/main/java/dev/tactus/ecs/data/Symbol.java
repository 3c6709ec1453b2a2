package dev.tactus.ecs.data;

import dev.tactus.ecs.internal.hash.Mix;
import org.jspecify.annotations.Nullable;

/**
 * The name of something that data defines: an action, a clip, a species. A column holds its {@link #id()}, which
 * depends on the name alone and so is the same in every world and process. A world refuses two names with one id.
 */
public final class Symbol {
    /** The empty name, with id 0. It is the default of a symbol field. */
    public static final Symbol NONE = new Symbol("");

    private final String name;
    private final int id;

    private Symbol(String name) {
        this.name = name;
        this.id = (int) Mix.name(name);
    }

    public static Symbol of(String name) {
        if (name.length() > 1000) {
            throw new IllegalArgumentException("a name has at most 1000 characters, not " + name.length());
        }
        return new Symbol(name);
    }

    public String name() {
        return name;
    }

    public int id() {
        return id;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Symbol symbol && name.equals(symbol.name);
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return name;
    }
}
