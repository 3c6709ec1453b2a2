/** Paths that are placed in the world, and the agents that go along them. */
@NullMarked
package dev.tactus.components.patrol;

import org.jspecify.annotations.NullMarked;
