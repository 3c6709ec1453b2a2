/** What a feature shows in the viewer: drawings on the map, and tables beside it. Painters run on the world's thread, between ticks. */
@NullMarked
package dev.tactus.ecs.overlay;

import org.jspecify.annotations.NullMarked;
