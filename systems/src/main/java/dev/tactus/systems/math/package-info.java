/** Mathematics for tick code. Any thread may call it. */
@NullMarked
package dev.tactus.systems.math;

import org.jspecify.annotations.NullMarked;
