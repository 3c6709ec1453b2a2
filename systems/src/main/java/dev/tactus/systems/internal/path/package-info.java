/**
 * Optimal path search on a grid, as plain classes that need no world. Moves go in eight directions, and a diagonal one
 * needs both side cells open.
 */
@NullMarked
package dev.tactus.systems.internal.path;

import org.jspecify.annotations.NullMarked;
