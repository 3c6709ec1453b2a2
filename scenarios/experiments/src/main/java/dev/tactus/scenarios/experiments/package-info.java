/** A batch's plan, its folder, its workers and its statistics. None of it knows how a run is made. */
@NullMarked
package dev.tactus.scenarios.experiments;

import org.jspecify.annotations.NullMarked;
