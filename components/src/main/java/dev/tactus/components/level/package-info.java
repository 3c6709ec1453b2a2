/** Zones and walls that can change while a world runs, and the classes of agents that they apply to. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.level;

import org.jspecify.annotations.NullMarked;
