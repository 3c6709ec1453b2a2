/** Not API. Runs a tick: phases, stages, tasks and the threads that share them. */
@NullMarked
package dev.tactus.ecs.internal.schedule;

import org.jspecify.annotations.NullMarked;
