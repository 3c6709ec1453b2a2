/** Makes a failing scenario smaller. */
@NullMarked
package dev.tactus.scenarios.experiments.shrink;

import org.jspecify.annotations.NullMarked;
