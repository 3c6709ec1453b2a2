/** Readers of skeletons and clips. */
@NullMarked
package dev.tactus.scenarios.formats.rigs;

import org.jspecify.annotations.NullMarked;
