package dev.tactus.net.internal.session;

import dev.tactus.net.internal.wire.Protocol;

/**
 * The slots that each recent datagram carried, and what the acknowledgements say about the link. A late acknowledgement
 * is ignored, and its slots are sent again.
 */
final class AckHistory {
    private static final int FRAMES = 512;
    private static final int ITEMS = 1 << 13;

    /** In ticks, smoothed. */
    double roundTrip = Double.NaN;

    private final long[] frames = new long[FRAMES];
    private final long[] starts = new long[FRAMES];
    private final int[] counts = new int[FRAMES];
    private final short[] items = new short[ITEMS];
    private long written;
    /** Loss counts from the first frame that arrived, since those before may have come ahead of the welcome. */
    private long first = EntitySlots.NEVER;

    private long latest;
    private long newestAcked;
    private long acks;

    void begin(long frame) {

        latest = frame;
        frames[at(frame)] = frame;
        starts[at(frame)] = written;
        counts[at(frame)] = 0;
    }

    void add(int slot) {
        items[(int) (written++ & (ITEMS - 1))] = (short) slot;
        counts[at(latest)]++;
    }

    /** Takes the low bits of the newest frame that the client has, and a bit for each before it. */
    void acknowledge(int sequence, long earlier, EntitySlots slots) {
        long newest = latest - ((latest - sequence) & ((1 << Protocol.SEQUENCE_BITS) - 1));
        if (newest > newestAcked && frames[at(newest)] == newest) {
            double sample = latest + 1.0 - newest;
            roundTrip = Double.isNaN(roundTrip) ? sample : roundTrip + (sample - roundTrip) / 8;
            newestAcked = newest;
        }
        for (long bits = earlier << 1 | 1; bits != 0; bits &= bits - 1) {
            confirm(newest - Long.numberOfTrailingZeros(bits), slots);
        }
    }

    double loss() {
        return acks == 0 ? Double.NaN : 1 - acks / (newestAcked + 1.0 - first);
    }

    private void confirm(long frame, EntitySlots slots) {
        int at = at(frame);
        if (frame <= 0 || frames[at] != frame) {
            return;
        }
        frames[at] = EntitySlots.NONE;
        acks++;
        first = Math.min(first, frame);
        if (written - starts[at] > ITEMS) {
            return;
        }
        for (int i = 0; i < counts[at]; i++) {
            slots.confirm(items[(int) ((starts[at] + i) & (ITEMS - 1))], frame);
        }
    }

    private static int at(long frame) {
        return (int) (frame & (FRAMES - 1));
    }

    /** How many slots the latest datagram carried. */
    int latestCount() {
        return counts[at(latest)];
    }

    int latestSlot(int number) {
        return items[(int) ((starts[at(latest)] + number) & (ITEMS - 1))];
    }
}
