package dev.tactus.net.server;

import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.InputFrame;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.WireSchema;
import org.jspecify.annotations.Nullable;

/** A client's inputs for the coming ticks. Those of a tick are applied in that tick, or if they come late at once. None is applied twice or out of order. */
final class InputBuffer {
    /** In ticks: how late and how early they may come. */
    private static final int LATEST = InputFrame.KEPT / 4;

    private static final int EARLIEST = InputFrame.KEPT - LATEST - 1;

    long lateTicks;

    private final InputFrame[] frames;
    private InputFrame arriving;
    private long newest = Long.MIN_VALUE;
    private long applied = Long.MIN_VALUE;

    InputBuffer(WireSchema schema) {
        frames = InputFrame.ring(schema);
        arriving = new InputFrame(schema);
    }

    /** For how many ticks beyond this one they have come. */
    long lead(long frame) {
        return newest == Long.MIN_VALUE ? Session.NO_LEAD : newest - frame;
    }

    /** {@code next} is the frame that will run next. */
    void read(BitReader in, WireSchema schema, long next) {
        long number = Protocol.unwrapped(in.read(Protocol.SEQUENCE_BITS), next);
        newest = Math.max(newest, number);
        for (; in.flag(); number--) {
            arriving.read(in, schema);
            if (number <= applied
                    || number < next - LATEST
                    || number > next + EARLIEST
                    || InputFrame.in(frames, number).number == number) {
                continue;
            }
            arriving.number = number;
            InputFrame free = InputFrame.in(frames, number);
            frames[(int) (number & (InputFrame.KEPT - 1))] = arriving;
            arriving = free;
        }
    }

    /** The oldest that has yet to be applied, up to the frame that will run next. */
    @Nullable
    InputFrame take(long next) {
        for (long number = Math.max(applied + 1, next - LATEST); number <= Math.min(next, newest); number++) {
            InputFrame frame = InputFrame.in(frames, number);
            if (frame.number != number) continue;
            applied = number;
            if (number < next) lateTicks++;
            return frame;
        }
        return null;
    }
}
