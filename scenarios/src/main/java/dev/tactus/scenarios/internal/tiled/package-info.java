/** Reads the maps of the Tiled editor. */
@NullMarked
package dev.tactus.scenarios.internal.tiled;

import org.jspecify.annotations.NullMarked;
