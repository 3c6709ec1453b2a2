package dev.tactus.scenarios;

import java.util.function.Consumer;

/** Has a batch's runs done by other processes. The {@code cluster} module has one for Apache Spark. */
@FunctionalInterface
public interface Dispatcher {
    /**
     * Has {@link BatchWork#run} called for all these runs, in any parts and any order.
     *
     * @param results takes each run's result once, on this thread. It is safe on the disk when that returns
     */
    void dispatch(BatchWork work, int[] runs, Consumer<String> results) throws InterruptedException;
}
