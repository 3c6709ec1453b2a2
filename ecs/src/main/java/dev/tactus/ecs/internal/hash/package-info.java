/** Not API. The mixing functions behind hashes, names and random numbers. */
@NullMarked
package dev.tactus.ecs.internal.hash;

import org.jspecify.annotations.NullMarked;
