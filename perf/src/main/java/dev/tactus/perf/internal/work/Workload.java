package dev.tactus.perf.internal.work;

/** One contender's way of doing a case's work. Making it is the set-up, and is not timed. */
public interface Workload extends AutoCloseable {
    /** What comes before each run, and is not timed. */
    default void prepare() {}

    /** Does the work once. The effect must stay in the object, or the JIT could leave the work out. */
    void run();

    /** Does the work, and returns the nanoseconds that it took. */
    default double timedRun() {
        long start = System.nanoTime();
        run();
        return (double) (System.nanoTime() - start);
    }

    /** A number that sums up what the runs so far have computed. All contenders must agree on it. */
    double outcome();

    @Override
    default void close() {}
}
