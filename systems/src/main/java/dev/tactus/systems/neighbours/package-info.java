/** Keeps the world's neighbour index. */
@NullMarked
package dev.tactus.systems.neighbours;

import org.jspecify.annotations.NullMarked;
