package dev.tactus.systems.internal.level;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/** Pairs of a trigger and an agent that is in it. */
final class TriggerPairs {
    long[] zones;
    long[] agents;
    int count;

    TriggerPairs(int reserve) {
        zones = new long[reserve];
        agents = new long[reserve];
    }

    void add(long zone, long agent) {
        reserve(count + 1);
        zones[count] = zone;
        agents[count++] = agent;
    }

    void sort() {
        LongArrays.quickSort(zones, agents, 0, count);
    }

    void reserve(int pairs) {
        if (pairs <= zones.length) {
            return;
        }
        zones = Arrays.copyOf(zones, 2 * pairs);
        agents = Arrays.copyOf(agents, 2 * pairs);
    }

    /** Moves on from {@code from} to the first pair that is not below another's. Both are sorted. */
    int skipBelow(int from, TriggerPairs other, int index) {
        int at = from;
        while (at < count
                && (zones[at] < other.zones[index]
                        || (zones[at] == other.zones[index] && agents[at] < other.agents[index]))) {
            at++;
        }
        return at;
    }

    boolean isAt(int at, TriggerPairs other, int index) {
        return at < count && zones[at] == other.zones[index] && agents[at] == other.agents[index];
    }
}
