/** Strikes that catch, and quarry that comes back. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.hunt;

import org.jspecify.annotations.NullMarked;
