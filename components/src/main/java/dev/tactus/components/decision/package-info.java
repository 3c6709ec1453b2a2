/** Weighted choices among actions, by an agent's relation to its target. */
@NullMarked
package dev.tactus.components.decision;

import org.jspecify.annotations.NullMarked;
