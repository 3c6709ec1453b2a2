package dev.tactus.ecs;

import java.io.Serializable;

/**
 * What a metric's numbers mean. A batch picks its statistics by the kind, and reports show the rest.
 *
 * <pre>{@code
 * builder.metric(Metric.named("kills").of(Kind.COUNT).meaning("Monsters slain").better(Better.HIGHER), run -> ...);
 * }</pre>
 *
 * @param name what expressions and reports call it
 * @param kind what sort of number it is
 * @param unit such as {@code m/s}, or empty
 * @param meaning a line for readers, or empty
 * @param better which way is an improvement
 */
public record Metric(String name, Kind kind, String unit, String meaning, Better better) implements Serializable {
    /** The sorts of number. */
    public enum Kind {
        /** Any number. */
        NUMBER,
        /** How many, or how often. It is never negative. */
        COUNT,
        /** From 0 to 1. Yes and no are 1 and 0. */
        SHARE,
        /** When something first happened. It has no value while that has not. */
        TIME_UNTIL,
        /** How long the run took to stop. A run that reaches its tick limit has not stopped. */
        RUN_LENGTH
    }

    /** The direction of an improvement. */
    public enum Better {
        NEITHER,
        LOWER,
        HIGHER
    }

    /** A plain number, of which nothing more is known. */
    public static Metric named(String name) {
        return new Metric(name, Kind.NUMBER, "", "", Better.NEITHER);
    }

    public Metric renamed(String other) {
        return new Metric(other, kind, unit, meaning, better);
    }

    public Metric of(Kind sort) {
        return new Metric(name, sort, unit, meaning, better);
    }

    public Metric in(String units) {
        return new Metric(name, kind, units, meaning, better);
    }

    public Metric meaning(String text) {
        return new Metric(name, kind, unit, text, better);
    }

    public Metric better(Better direction) {
        return new Metric(name, kind, unit, meaning, direction);
    }
}
