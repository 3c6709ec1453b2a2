/** Who is near a point on the ground. Any number of threads may query an index at once, each with its own {@code Neighbours}, while none changes it. Distances are in metres. */
@NullMarked
package dev.tactus.components.neighbours;

import org.jspecify.annotations.NullMarked;
