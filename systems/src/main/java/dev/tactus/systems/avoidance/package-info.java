/** Keeps walkers clear of each other, by reciprocal velocity obstacles. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.avoidance;

import org.jspecify.annotations.NullMarked;
