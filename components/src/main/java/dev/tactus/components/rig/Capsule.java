package dev.tactus.components.rig;

/** A hit volume: all that is within the radius of the line between two joints, in the rig's metres. */
public record Capsule(String from, String to, float radius) {}
