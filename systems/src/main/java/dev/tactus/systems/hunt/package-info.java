/** Strikes that catch, and quarry that comes back. */
@NullMarked
package dev.tactus.systems.hunt;

import org.jspecify.annotations.NullMarked;
