/** Measures what a world's ticks cost in time and in bytes. */
@NullMarked
package dev.tactus.perf;

import org.jspecify.annotations.NullMarked;
