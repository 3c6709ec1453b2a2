/** Data that belongs to a world instead of an entity, and the way it joins snapshots and the hash. */
@NullMarked
package dev.tactus.ecs.resource;

import org.jspecify.annotations.NullMarked;
