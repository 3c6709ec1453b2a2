/** Leaves a trail of smart objects behind each leader, and has its companion take them. */
@NullMarked
package dev.tactus.systems.companion;

import org.jspecify.annotations.NullMarked;
