package dev.tactus.scenarios;

/**
 * A smaller scenario that fails as the original did.
 *
 * @param yaml its file, with the seed and with each file that it names inside
 * @param text how much smaller it is, for reading
 */
public record ShrinkResult(String yaml, String text) {}
