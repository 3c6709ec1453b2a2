/** Fights turn-based battles, with monsters that are composed from traits. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.battle;

import org.jspecify.annotations.NullMarked;
