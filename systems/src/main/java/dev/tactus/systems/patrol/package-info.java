/** Takes agents along patrol paths. */
@NullMarked
package dev.tactus.systems.patrol;

import org.jspecify.annotations.NullMarked;
