package dev.tactus.perf;

import java.util.List;
import java.util.Map;

/**
 * What some ticks cost.
 *
 * @param ticks how many were measured
 * @param allocatedBytes what all tick threads allocated in them
 * @param tickMicros the wall time of a whole tick
 * @param systems each system in running order, and last the merge of inputs, commands and events
 * @param gcPauses the JVM's garbage collection pauses meanwhile, whoever caused them
 * @param gcMillis their total time
 * @param grown each store that outgrew its reserve, with its last capacity
 */
public record Profile(
        long ticks,
        long allocatedBytes,
        Percentiles tickMicros,
        List<SystemCost> systems,
        long gcPauses,
        long gcMillis,
        Map<String, Integer> grown) {
    /**
     * What one system cost.
     *
     * @param name the system's name
     * @param allocatedBytes what it allocated on all threads
     * @param micros its time in a tick, summed over the threads
     */
    public record SystemCost(String name, long allocatedBytes, Percentiles micros) {
        SystemCost allocating(long bytes) {
            return new SystemCost(name, bytes, micros);
        }
    }

    public boolean isAllocationFree() {
        return allocatedBytes == 0 && grown.isEmpty();
    }
}
