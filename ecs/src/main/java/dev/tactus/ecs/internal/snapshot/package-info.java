/** Not API. One walk over a world's state, which feeds snapshots, their files and the hash. */
@NullMarked
package dev.tactus.ecs.internal.snapshot;

import org.jspecify.annotations.NullMarked;
