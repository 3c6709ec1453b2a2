/** Characters that run, jump and fall, and the boxes and platforms that they stand on. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.character;

import org.jspecify.annotations.NullMarked;
