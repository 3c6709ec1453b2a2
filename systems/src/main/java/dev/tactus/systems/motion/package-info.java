/** Moves what has a velocity. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.motion;

import org.jspecify.annotations.NullMarked;
