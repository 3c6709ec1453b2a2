/** One field of ways for all who share a goal. */
@NullMarked
package dev.tactus.systems.flow;

import org.jspecify.annotations.NullMarked;
