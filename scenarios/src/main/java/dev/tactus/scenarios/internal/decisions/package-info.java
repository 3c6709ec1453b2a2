/** Decisions as a file of their own. */
@NullMarked
package dev.tactus.scenarios.internal.decisions;

import org.jspecify.annotations.NullMarked;
