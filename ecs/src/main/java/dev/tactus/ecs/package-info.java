/** A deterministic world of entities and systems. Start at {@link dev.tactus.ecs.World#builder()}. */
@NullMarked
package dev.tactus.ecs;

import org.jspecify.annotations.NullMarked;
