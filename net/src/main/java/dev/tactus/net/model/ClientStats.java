package dev.tactus.net.model;

/**
 * What a server has sent one client so far.
 *
 * @param bytes of its datagrams, and {@code payloadBytes} those without their headers
 * @param highUpdates those of its own entity included
 * @param roundTrip in seconds, smoothed, and to the tick
 * @param loss the share of datagrams that it did not acknowledge
 */
public record ClientStats(
        long entity,
        Role role,
        long datagrams,
        long bytes,
        long payloadBytes,
        int peakBytes,
        long highUpdates,
        long lowUpdates,
        long leaves,
        int known,
        double roundTrip,
        double loss) {}
