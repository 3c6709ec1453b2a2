/** Switches, and the smart objects that a designer places. */
@NullMarked
package dev.tactus.systems.smart;

import org.jspecify.annotations.NullMarked;
