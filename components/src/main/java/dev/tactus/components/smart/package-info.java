/** Actions, and the objects in the world that offer them or answer to them. */
@NullMarked
package dev.tactus.components.smart;

import org.jspecify.annotations.NullMarked;
