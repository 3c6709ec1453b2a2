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
    private final String topic;
    private final Part part;

    /** What a reason says of its topic. */
    public enum Part {
        START,
        ROW,
        END
    }

    /** Takes a reason's values, one for each {@code {}} of its text. */
    public interface Values {
        Values number(double value);

        Values entity(long entity);

        /** The id of a {@link Symbol} that the world knows. */
        Values symbol(int id);
    }

    private Reason(String code, List<String> parts, String topic, Part part) {
        this.topic = topic;
        this.part = part;
        this.code = code;
        this.parts = parts;
    }

    /** The text has {@code {}} where a value goes. */
    public static Reason of(String code, String text) {
        List<String> parts = List.of(text.split("\\{}", -1));
        if (parts.size() - 1 <= MAX_VALUES) return new Reason(code, parts, "", Part.START);
        throw new IllegalArgumentException(
                "reason \"" + code + "\" has more than " + MAX_VALUES + " values; split it in two");
    }

    /** Makes it the start of something that lasts, such as a choice. The viewer pins an entity's latest of each topic, and gives the topic a lane. */
    public Reason starting(String newTopic) {
        return new Reason(code, parts, newTopic, Part.START);
    }

    /** Makes its values a row of a table under the topic's last start. */
    public Reason listing(String newTopic) {
        return new Reason(code, parts, newTopic, Part.ROW);
    }

    /** Makes it the end of the topic's last start. */
    public Reason ending(String newTopic) {
        return new Reason(code, parts, newTopic, Part.END);
    }

    /** It is empty for most. */
    public String topic() {
        return topic;
    }

    public Part part() {
        return part;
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
