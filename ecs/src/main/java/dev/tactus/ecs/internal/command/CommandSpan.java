package dev.tactus.ecs.internal.command;

import org.jspecify.annotations.Nullable;

/** The records of one task, in the log of the thread that ran it. Spans are merged in task order. */
public final class CommandSpan {
    @Nullable
    CommandBlock block;

    int position;
    int records;
    int spawns;

    public boolean hasSpawns() {
        return spawns > 0;
    }

    public void clear() {
        records = 0;
        spawns = 0;
    }
}
