/** Weighted choices among actions, by an agent's relation to its target. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.decision;

import org.jspecify.annotations.NullMarked;
