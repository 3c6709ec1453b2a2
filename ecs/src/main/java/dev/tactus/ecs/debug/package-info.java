/** What replays and reason logs report. */
@NullMarked
package dev.tactus.ecs.debug;

import org.jspecify.annotations.NullMarked;
