/** Walking to a goal: what a user sets, and what navigation reports back. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.navigation;

import org.jspecify.annotations.NullMarked;
