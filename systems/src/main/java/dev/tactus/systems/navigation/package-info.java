/** Takes walkers to their goals: requests, budgeted searches in lanes, smoothing and following. */
@NullMarked
package dev.tactus.systems.navigation;

import org.jspecify.annotations.NullMarked;
