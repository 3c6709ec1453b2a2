/** Not API. Where a world's state lives: the entity index, archetype tables, list pools and event queues. */
@NullMarked
package dev.tactus.ecs.internal.store;

import org.jspecify.annotations.NullMarked;
