/** Lag compensation: casts against the world as it was a moment ago. */
@NullMarked
package dev.tactus.systems.rewind;

import org.jspecify.annotations.NullMarked;
