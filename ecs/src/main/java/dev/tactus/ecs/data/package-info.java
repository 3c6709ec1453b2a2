/**
 * Declarations of data: components, events, settings, their fields, prefabs and queries. All are immutable and hold no
 * world state, so they can be constants that every world and thread shares.
 */
@NullMarked
package dev.tactus.ecs.data;

import org.jspecify.annotations.NullMarked;
