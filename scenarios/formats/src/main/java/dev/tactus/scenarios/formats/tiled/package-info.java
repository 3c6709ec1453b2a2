/** Reads the maps of the Tiled editor. */
@NullMarked
package dev.tactus.scenarios.formats.tiled;

import org.jspecify.annotations.NullMarked;
