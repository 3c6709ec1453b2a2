/** Actions, and the objects in the world that offer them or answer to them. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.smart;

import org.jspecify.annotations.NullMarked;
