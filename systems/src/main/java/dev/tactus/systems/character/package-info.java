/** Moves characters over the map, its pits, boxes and platforms. The plugin holds no state, so worlds on any threads may share it. The other classes keep scratch space, so each thread needs its own. */
@NullMarked
package dev.tactus.systems.character;

import org.jspecify.annotations.NullMarked;
