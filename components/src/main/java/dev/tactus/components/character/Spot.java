package dev.tactus.components.character;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;

/**
 * A place that may move.
 *
 * @param solid if there is one, x, y and z count from its position
 */
public record Spot(
        @EntityRef long solid,
        @Unit("m") float x,
        @Unit("m") float y,
        @Unit("m") float z) {}
