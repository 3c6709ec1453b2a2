/** Not API. Changes on their way into the store: commands from systems, and inputs from other threads. */
@NullMarked
package dev.tactus.ecs.internal.command;

import org.jspecify.annotations.NullMarked;
