/** Studies that choose their own settings: the search for the best, and the analysis of what matters. */
@NullMarked
package dev.tactus.scenarios.experiments.search;

import org.jspecify.annotations.NullMarked;
