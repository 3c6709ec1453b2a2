/** Runs the rules that have been compiled. It is public for the compiler alone, and no part of the API. */
@NullMarked
package dev.tactus.systems.rules.runtime;

import org.jspecify.annotations.NullMarked;
