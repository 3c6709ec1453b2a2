/** Sight, hearing and memory. */
@NullMarked
package dev.tactus.systems.perception;

import org.jspecify.annotations.NullMarked;
