/** How a mistake in a file or flag is reported. */
@NullMarked
package dev.tactus.scenarios.input;

import org.jspecify.annotations.NullMarked;
