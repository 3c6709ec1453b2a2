/** Takes walkers to their goals: requests, budgeted searches in lanes, smoothing and following. The plugin holds no state, so worlds on any threads may share it. The other classes keep scratch space, so each thread needs its own. */
@NullMarked
package dev.tactus.systems.navigation;

import org.jspecify.annotations.NullMarked;
