package dev.tactus.ecs.internal.command;

import org.jspecify.annotations.Nullable;

/** A stretch of one thread's command records. */
final class CommandBlock {
    static final int RECORDS = 256;

    final long[] words = new long[2 * RECORDS];

    /** The same thread's next block in this phase. */
    @Nullable
    CommandBlock next;
}
