/** What replays and reason logs report. These are immutable, so any thread may keep them. */
@NullMarked
package dev.tactus.ecs.debug;

import org.jspecify.annotations.NullMarked;
