package dev.tactus.net.internal.wire;

import java.util.stream.Stream;

/** A client's inputs for one tick, which goes by the number of its datagram. The object is reused. */
public final class InputFrame {
    public static final int MOST_INPUTS = 8;

    /** Both ends keep so many, by their numbers' low bits. */
    public static final int KEPT = 128;

    /** The parts of a tick in which the view's delay is given. */
    private static final int DELAY_STEPS = 32;

    public final int[] kinds = new int[MOST_INPUTS];

    /** Each input has {@link #width} of them. */
    public final long[] cells;

    public final int width;
    public long number = Long.MIN_VALUE;
    public int count;

    /** By how many ticks what the player saw was older than this. */
    public double viewDelay;

    public InputFrame(WireSchema schema) {
        width = WireSchema.widest(schema.inputs);
        cells = new long[MOST_INPUTS * width];
    }

    public static InputFrame[] ring(WireSchema schema) {
        return Stream.generate(() -> new InputFrame(schema)).limit(KEPT).toArray(InputFrame[]::new);
    }

    public static InputFrame in(InputFrame[] ring, long number) {
        return ring[(int) (number & (KEPT - 1))];
    }

    public void write(BitWriter out, WireSchema schema) {
        out.unsigned(count);
        if (count > 0) out.unsigned(Math.max(0, Math.round(viewDelay * DELAY_STEPS)));
        for (int i = 0; i < count; i++) {
            out.unsigned(kinds[i]);
            schema.writeCells(out, schema.inputs.get(kinds[i]), cells, i * width);
        }
    }

    public void read(BitReader in, WireSchema schema) {
        count = in.below(MOST_INPUTS + 1, "the number of a tick's inputs");
        viewDelay = count == 0 ? 0 : (double) in.below(Integer.MAX_VALUE, "the view's delay") / DELAY_STEPS;
        for (int i = 0; i < count; i++) {
            kinds[i] = in.below(schema.inputs.size(), "the kind of an input");
            schema.readCells(in, schema.inputs.get(kinds[i]), cells, i * width);
        }
    }
}
