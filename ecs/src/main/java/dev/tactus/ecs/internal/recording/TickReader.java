package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.resource.SnapshotException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Walks a recording tick by tick without a world. */
final class TickReader implements AutoCloseable {
    private final FrameReader frames;

    /** How many ticks lie behind. */
    long count;

    /** The world's tick and hash after the host's changes. */
    long tick;

    long hash;

    /** A snapshot from since the last tick, if there is one. */
    @Nullable
    RecordingFrame snapshot;

    /** The next tick, or null at the end. */
    @Nullable
    RecordingFrame next;

    /** Whether the walk has come to an end that the writer marked. */
    boolean closed;

    TickReader(RecordingHeader head) {
        frames = head.frames();
        settle();
    }

    /** How many ticks come before the world is first at this tick. All of them, if it never is. */
    static long until(RecordingHeader head, long tick) {
        try (TickReader steps = new TickReader(head)) {
            while (steps.tick != tick && steps.next != null) {
                steps.advance();
            }
            return steps.count;
        }
    }

    /** How many ticks come before the last snapshot that has at most {@code step} before it. */
    static long checkpointBefore(RecordingHeader head, long step) {
        try (TickReader steps = new TickReader(head)) {
            long checkpoint = 0;
            while (steps.count < step && steps.next != null) {
                steps.advance();
                if (steps.snapshot != null) {
                    checkpoint = steps.count;
                }
            }
            return checkpoint;
        }
    }

    void advance() {
        RecordingFrame done = Objects.requireNonNull(next);
        tick = done.tick();
        hash = done.hash();
        count++;
        settle();
    }

    SnapshotException damaged() {
        return frames.damaged();
    }

    @Override
    public void close() {
        frames.close();
    }

    private void settle() {
        snapshot = null;
        for (next = frames.take(); next != null && !next.isTick(); next = frames.take()) {
            tick = next.tick();
            hash = next.hash();
            if (next.isSnapshot()) {
                snapshot = next;
            }
            closed = next.kind() == RecordingFrame.Kind.END;
        }
    }
}
