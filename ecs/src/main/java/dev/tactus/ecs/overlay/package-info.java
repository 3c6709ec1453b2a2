/** What a feature shows in the viewer: drawings on the map, and tables beside it. */
@NullMarked
package dev.tactus.ecs.overlay;

import org.jspecify.annotations.NullMarked;
