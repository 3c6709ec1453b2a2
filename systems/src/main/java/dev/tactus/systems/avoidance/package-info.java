/** Keeps walkers clear of each other, by reciprocal velocity obstacles. */
@NullMarked
package dev.tactus.systems.avoidance;

import org.jspecify.annotations.NullMarked;
