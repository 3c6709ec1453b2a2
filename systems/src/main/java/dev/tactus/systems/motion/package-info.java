/** Moves what has a velocity. */
@NullMarked
package dev.tactus.systems.motion;

import org.jspecify.annotations.NullMarked;
