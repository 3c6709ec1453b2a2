/** Who is near a point on the ground. */
@NullMarked
package dev.tactus.components.neighbours;

import org.jspecify.annotations.NullMarked;
