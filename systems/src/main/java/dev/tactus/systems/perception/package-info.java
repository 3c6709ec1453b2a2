/** Sight, hearing and memory. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.perception;

import org.jspecify.annotations.NullMarked;
