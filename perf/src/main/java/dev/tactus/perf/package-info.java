/** Measures what a world's ticks cost in time and in bytes. Use them on the world's thread, between ticks. */
@NullMarked
package dev.tactus.perf;

import org.jspecify.annotations.NullMarked;
