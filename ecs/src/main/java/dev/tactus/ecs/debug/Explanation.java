package dev.tactus.ecs.debug;

import dev.tactus.ecs.data.Reason;

/**
 * A reason that a system gave.
 *
 * @param tick the number of the tick in which it did
 * @param code the {@link Reason#code()}
 * @param text the reason's text with its values
 */
public record Explanation(long tick, long entity, String system, String code, String text) {}
