/** Zones and walls that can change while a world runs, and the classes of agents that they apply to. */
@NullMarked
package dev.tactus.components.level;

import org.jspecify.annotations.NullMarked;
