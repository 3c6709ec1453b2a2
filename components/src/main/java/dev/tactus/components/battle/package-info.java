/** Turn-based battles, and the traits that monsters are composed from. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.battle;

import org.jspecify.annotations.NullMarked;
