/** Mathematics for tick code. Any thread may call it. */
@NullMarked
package dev.tactus.components.math;

import org.jspecify.annotations.NullMarked;
