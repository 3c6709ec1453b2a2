/** Shots that are judged against the world as their shooter saw it. */
@NullMarked
package dev.tactus.components.rewind;

import org.jspecify.annotations.NullMarked;
