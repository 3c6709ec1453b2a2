/** Recordings: writing, reading, replaying and comparing them. The format is in docs/recordings.md. */
@NullMarked
package dev.tactus.ecs.internal.recording;

import org.jspecify.annotations.NullMarked;
