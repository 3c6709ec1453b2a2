/** Joins decisions to poses. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.gesture;

import org.jspecify.annotations.NullMarked;
