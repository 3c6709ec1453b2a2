package dev.tactus.ecs.data;

import java.util.List;

/**
 * One kind of explanation that a system can give for what it does to an entity.
 *
 * <pre>{@code
 * static final Reason FLED = Reason.of("game.fled", "fled from {}, {} m away");
 * tick.explain(prey, FLED).entity(hunter).number(distance);
 * }</pre>
 */
public final class Reason {
    /** The most values of one reason. */
    public static final int MAX_VALUES = 6;

    private final String code;
    private final List<String> parts;

    /** Takes a reason's values, one for each {@code {}} of its text. */
    public interface Values {
        Values number(double value);

        Values entity(long entity);

        /** The id of a {@link Symbol} that the world knows. */
        Values symbol(int id);
    }

    private Reason(String code, List<String> parts) {
        this.code = code;
        this.parts = parts;
    }

    /** The text has {@code {}} where a value goes. */
    public static Reason of(String code, String text) {
        List<String> parts = List.of(text.split("\\{}", -1));
        if (parts.size() - 1 <= MAX_VALUES) return new Reason(code, parts);
        throw new IllegalArgumentException(
                "reason \"" + code + "\" has more than " + MAX_VALUES + " values; split it in two");
    }

    public String code() {
        return code;
    }

    /** The text with these values. One that is missing shows as a question mark. */
    public String text(List<String> values) {
        StringBuilder text = new StringBuilder(parts.get(0));
        for (int i = 1; i < parts.size(); i++) {
            text.append(i <= values.size() ? values.get(i - 1) : "?").append(parts.get(i));
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return code;
    }
}
