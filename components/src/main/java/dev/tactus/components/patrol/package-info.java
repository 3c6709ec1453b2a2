/** Paths that are placed in the world, and the agents that go along them. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.patrol;

import org.jspecify.annotations.NullMarked;
