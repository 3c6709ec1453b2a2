/**
 * Not API. Dominion's API on a world. This is the only place that takes a lock, and it holds it around a tick, never
 * inside one.
 */
@NullMarked
package dev.tactus.ecs.internal.dominion;

import org.jspecify.annotations.NullMarked;
