/** What an agent can see and hear, and what it then knows. Records and assets are immutable, so any thread may share them. Units are metres, seconds and degrees, as each field says; one without a unit is a plain factor. */
@NullMarked
package dev.tactus.components.perception;

import org.jspecify.annotations.NullMarked;
