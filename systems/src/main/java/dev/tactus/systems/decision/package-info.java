/** Agents that choose actions by weight, and carry them out. */
@NullMarked
package dev.tactus.systems.decision;

import org.jspecify.annotations.NullMarked;
