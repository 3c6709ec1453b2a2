package dev.tactus.scenarios.input;

/**
 * One thing that is wrong with an input.
 *
 * @param place where it is
 * @param message the cause, and the likely fix
 */
public record Mistake(Place place, String message) {
    @Override
    public String toString() {
        return place + ": " + message;
    }
}
