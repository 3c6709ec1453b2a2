/** Not API. The cases of {@code bench ecs}, with each framework in its own best idiom. */
@NullMarked
package dev.tactus.perf.internal.ecs;

import org.jspecify.annotations.NullMarked;
