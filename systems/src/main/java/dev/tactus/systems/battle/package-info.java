/** Fights turn-based battles, with monsters that are composed from traits. */
@NullMarked
package dev.tactus.systems.battle;

import org.jspecify.annotations.NullMarked;
