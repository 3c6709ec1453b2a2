/** Leaves a trail of smart objects behind each leader, and has its companion take them. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.companion;

import org.jspecify.annotations.NullMarked;
