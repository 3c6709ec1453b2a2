package dev.tactus.ecs.internal.schedule;

import dev.tactus.ecs.internal.command.ReasonRing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The logs that hosts keep. Each task gives its reasons to a ring of its own, and those are joined in the order of commands. */
public final class ReasonLogs {
    /** A task that gives more reasons than this in one tick grows its ring. */
    private static final int RESERVED = 1024;

    private final Supplier<Stream<Task>> tasks;
    private final List<ReasonRing> logs = new ArrayList<>();

    ReasonLogs(Supplier<Stream<Task>> tasks) {
        this.tasks = tasks;
    }

    public void add(ReasonRing log) {
        logs.add(log);
        equipTasks();
    }

    public void remove(ReasonRing log) {
        if (logs.remove(log)) equipTasks();
    }

    public void forget() {
        for (int i = 0; i < logs.size(); i++) logs.get(i).clear();
    }

    void collect(Task task) {
        ReasonRing given = task.reasons;
        if (given == null) return;
        for (int i = 0; i < logs.size(); i++) given.copyTo(logs.get(i));
        given.clear();
    }

    private void equipTasks() {
        int limit = logs.stream().mapToInt(ReasonRing::limit).max().orElse(0);
        tasks.get().forEach(task -> {
            task.reasons = limit == 0 ? null : new ReasonRing(limit);
            if (task.reasons != null) task.reasons.grow(Math.min(limit, RESERVED));
        });
    }
}
