package dev.tactus.ecs.data;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One choice of an enum field. It is also the field's value where no Java enum stands behind it.
 *
 * @param name as Java writes it, such as {@code GIVE_UP}
 * @param ordinal what a column holds for it
 * @param formerNames its earlier names
 */
public record Constant(String name, int ordinal, List<String> formerNames) {
    /** For a Java enum's constant, or for one of these. Null for any other value. */
    public static @Nullable Constant of(Object value) {
        if (value instanceof Enum<?> constant) return new Constant(constant.name(), constant.ordinal(), List.of());
        return value instanceof Constant constant ? constant : null;
    }

    /** How files spell it: {@code give-up}. */
    public String spelling() {
        return spell(name);
    }

    /** Whether a file's text means it, by this name or an earlier one. */
    boolean isSpelled(String text, boolean formerly) {
        return (formerly ? formerNames : List.of(name))
                .stream().anyMatch(each -> spell(each).equals(spell(text)));
    }

    private static String spell(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String toString() {
        return name;
    }
}
