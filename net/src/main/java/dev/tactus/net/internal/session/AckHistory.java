package dev.tactus.net.internal.session;

import dev.tactus.net.internal.wire.Protocol;

/** Which of the recent datagrams a client has acknowledged, and what that says about the link. One that is older counts as lost. */
final class AckHistory {
    private static final int FRAMES = 512;

    /** In ticks, smoothed. */
    double roundTrip = Double.NaN;

    long newestAcked = EntitySlots.NONE;

    /** The last frame that was sent. */
    long latest;

    private final long[] acked = new long[FRAMES / Long.SIZE];
    private long firstSent = Long.MAX_VALUE;

    /** Loss counts from the first frame that arrived, since those before may have come ahead of the welcome. */
    private long firstAcked = Long.MAX_VALUE;

    private long acks;

    /** A bit for the newest acknowledged frame and each before it, so that a repeated acknowledgement costs nothing. */
    private long recent;

    void begin(long frame) {
        for (long next = Math.max(latest + 1, frame - FRAMES + 1); next <= frame; next++) {
            acked[word(next)] &= ~(1L << next);
        }
        firstSent = Math.min(firstSent, frame);
        latest = frame;
    }

    /** Takes the low bits of the newest frame that the client has, and a bit for each before it. */
    void acknowledge(int sequence, long earlier) {
        long newest = latest - ((latest - sequence) & ((1 << Protocol.SEQUENCE_BITS) - 1));
        if (newest < firstSent || latest - newest >= FRAMES) return;
        long bits = earlier << 1 | 1;
        if (newest > newestAcked) {
            double sample = latest + 1.0 - newest;
            roundTrip = Double.isNaN(roundTrip) ? sample : roundTrip + (sample - roundTrip) / 8;
            long known = newest - newestAcked < Long.SIZE ? recent << (newest - newestAcked) : 0;
            recent = known | bits;
            bits &= ~known;
            newestAcked = newest;
        }
        for (; bits != 0; bits &= bits - 1) confirm(newest - Long.numberOfTrailingZeros(bits));
    }

    long touch(long frame) {
        return acked[word(frame)];
    }

    boolean isAcked(long frame) {
        return frame >= firstSent && latest - frame < FRAMES && (acked[word(frame)] >>> frame & 1) != 0;
    }

    /** Whether an acknowledgement is still to be expected. */
    boolean isAwaited(long frame) {
        return frame > newestAcked && latest - frame < FRAMES;
    }

    double loss() {
        return acks == 0 ? Double.NaN : 1 - acks / (newestAcked + 1.0 - firstAcked);
    }

    private void confirm(long frame) {
        if (frame < firstSent || latest - frame >= FRAMES || isAcked(frame)) return;
        acked[word(frame)] |= 1L << frame;
        acks++;
        firstAcked = Math.min(firstAcked, frame);
    }

    private static int word(long frame) {
        return (int) (frame & (FRAMES - 1)) / Long.SIZE;
    }
}
