/** Keeps the world's neighbour index. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.neighbours;

import org.jspecify.annotations.NullMarked;
