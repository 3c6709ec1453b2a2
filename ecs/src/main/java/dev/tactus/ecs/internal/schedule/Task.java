package dev.tactus.ecs.internal.schedule;

import dev.tactus.ecs.internal.command.CommandSpan;
import dev.tactus.ecs.internal.command.ReasonRing;
import org.jspecify.annotations.Nullable;

/** The share of one system that one thread runs: a range of its rows, a lane, or all of it. */
final class Task {
    final Job job;
    final CommandSpan commands = new CommandSpan();

    /** Null while nobody keeps reasons. */
    @Nullable
    ReasonRing reasons;

    /** A range of the system's rows, counted across its tables. For a lane system, {@code from} is the lane. */
    int from;

    int to;

    @Nullable
    Throwable failure;

    Task(Job job, int lane) {
        this.job = job;
        this.from = lane;
    }
}
