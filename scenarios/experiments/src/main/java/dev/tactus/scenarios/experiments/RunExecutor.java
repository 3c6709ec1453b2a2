package dev.tactus.scenarios.experiments;

import java.util.function.Consumer;

/** Does runs, here or elsewhere. */
@FunctionalInterface
public interface RunExecutor {
    /** The receiver takes each run's row on the calling thread. */
    void runAll(int[] runs, Consumer<RunResult> receiver) throws InterruptedException;
}
