/** What a game or server puts around a world: a real-time loop, views for drawing and other threads, and a mirror. */
@NullMarked
package dev.tactus.ecs.host;

import org.jspecify.annotations.NullMarked;
