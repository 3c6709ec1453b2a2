/** Data that belongs to a world instead of an entity, and the way it joins snapshots and the hash. Keys are for any thread. A value is used only as its systems have declared, and saved on the world's thread. */
@NullMarked
package dev.tactus.ecs.resource;

import org.jspecify.annotations.NullMarked;
