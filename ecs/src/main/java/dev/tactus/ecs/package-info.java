/** A deterministic world of entities and systems. Start at {@link dev.tactus.ecs.World#builder()}. A builder, a world and a snapshot each belong to one thread at a time, unless a method says otherwise. */
@NullMarked
package dev.tactus.ecs;

import org.jspecify.annotations.NullMarked;
