/** Runs the rules that {@code dev.tactus.systems.rules} has compiled. */
@NullMarked
package dev.tactus.systems.internal.rules;

import org.jspecify.annotations.NullMarked;
