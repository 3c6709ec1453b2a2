/** Switches, and the smart objects that a designer places. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.smart;

import org.jspecify.annotations.NullMarked;
