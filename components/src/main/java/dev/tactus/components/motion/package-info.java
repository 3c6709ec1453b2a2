/** Where things are and how they move. Space is right-handed with Y up, in metres and seconds. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.motion;

import org.jspecify.annotations.NullMarked;
