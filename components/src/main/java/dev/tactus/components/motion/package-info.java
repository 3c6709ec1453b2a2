/** Where things are and how they move. Space is right-handed with Y up, in metres and seconds. */
@NullMarked
package dev.tactus.components.motion;

import org.jspecify.annotations.NullMarked;
