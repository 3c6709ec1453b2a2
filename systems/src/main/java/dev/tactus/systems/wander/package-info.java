/** Random goals for walkers. */
@NullMarked
package dev.tactus.systems.wander;

import org.jspecify.annotations.NullMarked;
