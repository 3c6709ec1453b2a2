/** How a mistake in a file or flag is reported. These are immutable, so any thread may keep them. */
@NullMarked
package dev.tactus.scenarios.input;

import org.jspecify.annotations.NullMarked;
