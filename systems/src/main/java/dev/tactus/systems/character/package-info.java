/** Moves characters over the map, its pits, boxes and platforms. */
@NullMarked
package dev.tactus.systems.character;

import org.jspecify.annotations.NullMarked;
