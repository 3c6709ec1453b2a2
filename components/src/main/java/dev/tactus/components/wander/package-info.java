/** Walking without a purpose. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.wander;

import org.jspecify.annotations.NullMarked;
