/** The ground that entities move on. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.map;

import org.jspecify.annotations.NullMarked;
