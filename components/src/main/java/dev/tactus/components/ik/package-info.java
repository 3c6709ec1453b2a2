/** The built-in kinds of modifier. Lengths are in the rig's metres, and grow with an entity's scale. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.ik;

import org.jspecify.annotations.NullMarked;
