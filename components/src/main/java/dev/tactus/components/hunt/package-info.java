/** Catching: who can be caught, and what becomes of them. */
@NullMarked
package dev.tactus.components.hunt;

import org.jspecify.annotations.NullMarked;
