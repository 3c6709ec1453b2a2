package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Required;

/** A hit volume: all that is within the radius of the line between two joints, in the rig's metres. */
public record Capsule(
        @Required String from,
        @Required String to,
        @Required @Range(min = 0, max = 1e6) float radius) {}
