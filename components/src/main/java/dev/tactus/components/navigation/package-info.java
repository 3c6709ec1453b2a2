/** Walking to a goal: what a user sets, and what navigation reports back. */
@NullMarked
package dev.tactus.components.navigation;

import org.jspecify.annotations.NullMarked;
