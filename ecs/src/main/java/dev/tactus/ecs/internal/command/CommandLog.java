package dev.tactus.ecs.internal.command;

import org.jspecify.annotations.Nullable;

/** Where one thread writes its records during a phase. */
public final class CommandLog {
    private final BlockPool pool;
    private @Nullable CommandBlock block;
    private int position;

    public CommandLog(BlockPool pool) {
        this.pool = pool;
    }

    public void clear() {
        block = null;
    }

    void append(CommandSpan span, long head, long payload) {
        if (block == null || position == block.words.length) {
            CommandBlock fresh = pool.take();
            if (block != null) block.next = fresh;
            block = fresh;
            position = 0;
        }
        if (span.records++ == 0) {
            span.block = block;
            span.position = position;
        }
        block.words[position++] = head;
        block.words[position++] = payload;
    }
}
