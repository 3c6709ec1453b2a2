/** Random goals for walkers. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.wander;

import org.jspecify.annotations.NullMarked;
