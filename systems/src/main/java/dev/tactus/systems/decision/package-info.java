/** Agents that choose actions by weight, and carry them out. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.decision;

import org.jspecify.annotations.NullMarked;
