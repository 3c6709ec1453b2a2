/** Decisions as a file of their own. */
@NullMarked
package dev.tactus.scenarios.viewer.decisions;

import org.jspecify.annotations.NullMarked;
