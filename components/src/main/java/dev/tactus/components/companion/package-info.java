/** The partner that does what its leader did, and the bot that plays a leader. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.companion;

import org.jspecify.annotations.NullMarked;
