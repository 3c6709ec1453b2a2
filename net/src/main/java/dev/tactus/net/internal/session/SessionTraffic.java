package dev.tactus.net.internal.session;

/** What a session has sent so far. */
public final class SessionTraffic {
    public long datagrams;
    public long bytes;
    public int peakBytes;

    /** The size of a datagram, averaged over the last few dozen. */
    double recentBytes;

    long payloadBits;
    long highUpdates;
    long lowUpdates;
    long leaves;

    public long payloadBytes() {
        return payloadBits / Byte.SIZE;
    }

    public long updates() {
        return highUpdates + lowUpdates;
    }

    void count(Outgoing sent) {
        int all = sent.state.length() + sent.events.length() + sent.reliableEvents.length() + sent.bulk.length();
        datagrams++;
        bytes += all;
        recentBytes += (all - recentBytes) / Math.min(datagrams, 32);
        peakBytes = Math.max(peakBytes, sent.state.length());
    }
}
