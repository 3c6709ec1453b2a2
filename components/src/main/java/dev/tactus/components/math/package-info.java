/** Mathematics for tick code. */
@NullMarked
package dev.tactus.components.math;

import org.jspecify.annotations.NullMarked;
