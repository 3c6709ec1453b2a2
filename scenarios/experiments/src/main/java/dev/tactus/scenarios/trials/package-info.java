/** Runs of a scenario as a function of its params and a seed. */
@NullMarked
package dev.tactus.scenarios.trials;

import org.jspecify.annotations.NullMarked;
