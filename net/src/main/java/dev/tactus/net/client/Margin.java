package dev.tactus.net.client;

/**
 * A delay that covers nearly all of a noisy need, in ticks: an adaptive jitter buffer.
 *
 * <p>It aims at the recent peak of the need, but not far above the mean, so that one outage does not make all later play sluggish. It gets there by
 * a few per cent of the time that passes, which nobody sees, unless the need itself has moved.
 */
final class Margin {
    private static final double MOST_ABOVE_MEAN = 4;

    /** For each sample. */
    private static final double PEAK_DECAY = 0.003;

    private static final double MEAN_WEIGHT = 1.0 / 16;

    /** Shares of the time that passes. Too little margin does harm at once, and too much does not. */
    private static final double RISE = 0.1;

    private static final double FALL = 0.03;

    /** So many samples in a row that are so far from the mean are no noise. */
    private static final int STRAYS = 4;

    private static final double STRAY = 6;

    private final double spare;
    private double mean = Double.NaN;
    private double peak;
    private double value;
    private int strays;

    /** It starts so far above the first sample, since it knows no noise yet. */
    Margin(double spare, double start) {
        this.spare = spare;
        value = start;
    }

    double value() {
        return value;
    }

    void sample(double need) {
        strays = Math.abs(need - mean) <= STRAY ? 0 : strays + 1;
        if (Double.isNaN(mean) || strays == STRAYS) {
            mean = need;
            peak = need + spare;
            value = peak;
            strays = 0;
        } else if (strays == 0) {
            mean += (need - mean) * MEAN_WEIGHT;
            peak = Math.min(mean + MOST_ABOVE_MEAN, Math.max(need, peak - PEAK_DECAY));
        }
    }

    /** For a need that says nothing of the mean, such as that of one more loss in a row. */
    void cover(double need) {
        if (need - mean <= STRAY) peak = Math.min(mean + MOST_ABOVE_MEAN, Math.max(need, peak));
    }

    void pass(double ticks) {
        if (!Double.isNaN(mean)) value += Math.max(-FALL * ticks, Math.min(RISE * ticks, peak - value));
    }
}
