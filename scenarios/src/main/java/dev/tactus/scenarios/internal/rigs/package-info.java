/** Readers of skeletons and clips. */
@NullMarked
package dev.tactus.scenarios.internal.rigs;

import org.jspecify.annotations.NullMarked;
