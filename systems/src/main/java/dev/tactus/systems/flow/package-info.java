/** One field of ways for all who share a goal. The plugin holds no state, so worlds on any threads may share it. */
@NullMarked
package dev.tactus.systems.flow;

import org.jspecify.annotations.NullMarked;
