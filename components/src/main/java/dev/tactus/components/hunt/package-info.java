/** Catching: who can be caught, and what becomes of them. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.hunt;

import org.jspecify.annotations.NullMarked;
