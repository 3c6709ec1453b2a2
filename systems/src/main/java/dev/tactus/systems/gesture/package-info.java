/** Joins decisions to poses. */
@NullMarked
package dev.tactus.systems.gesture;

import org.jspecify.annotations.NullMarked;
