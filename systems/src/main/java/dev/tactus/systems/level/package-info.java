/** The plugin for zones, which change the map for classes of agents, and for triggers. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.level;

import org.jspecify.annotations.NullMarked;
