package dev.tactus.scenarios;

/**
 * How a run ended.
 *
 * @param status whether it went well
 * @param cause the stop condition's name, or what went wrong. It is empty for a run that simply had all its ticks
 */
public record Ending(Status status, String cause) {
    /** The ways in which a run can end, short of an exception. */
    public enum Status {
        /** A stop condition held, or there is none and the run had all its ticks. */
        OK,
        /** An invariant was broken. */
        INVARIANT,
        /** The scenario has stop conditions, and none held within its ticks. */
        TICK_LIMIT
    }
}
