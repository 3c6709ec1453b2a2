/** Takes agents along patrol paths. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.patrol;

import org.jspecify.annotations.NullMarked;
