/** The page that every study writes. */
@NullMarked
package dev.tactus.scenarios.experiments.report;

import org.jspecify.annotations.NullMarked;
