package dev.tactus.net.client;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.InputFrame;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.transport.Transport;
import org.jspecify.annotations.Nullable;

/**
 * A client's clock, and its inputs for the ticks that the server has yet to confirm.
 *
 * <p>Its own time runs free, in frames. Inputs are made so far ahead of that as lets them arrive just in time, and replicas are drawn so far behind it as leaves
 * an update to interpolate towards.
 */
final class TickInputs implements Commands.Values {
    /** In seconds: a silent server is not run ahead of for longer. */
    private static final double LONGEST_SILENCE = 0.5;

    /** No more ticks are made up for at once, and no more are repeated. */
    private static final int MOST_AT_ONCE = 8;

    private static final int MOST_REPEATED = 24;

    /** In ticks: inputs aim to come so much sooner than they must, so that a drift is noticed before one is late. */
    private static final double SPARE = 0.5;

    final InputFrame[] frames;

    /** The last that has been made. */
    long newest = Long.MIN_VALUE;

    private final DatagramDecoder state;
    private final Margin ahead = new Margin(2, 1);
    private final Margin behind = new Margin(1.5, 0);

    /** By how much each frame was ahead of the own time when it was made. */
    private final double[] aheadAt = new double[InputFrame.KEPT];

    private double now = Double.NaN;
    private double heardAt = Double.NaN;
    private long heard = Long.MIN_VALUE;
    private long confirmed = Long.MIN_VALUE;
    private @Nullable InputFrame open;
    private @Nullable EventType<?> staged;

    TickInputs(DatagramDecoder state) {
        this.state = state;
        frames = InputFrame.ring(state.typeMapping.schema);
    }

    /** It is never far beyond what has been heard. */
    double viewFrame() {
        return Double.isNaN(now)
                ? (double) state.frame
                : Math.min(now - behind.value(), (double) state.frame + silence());
    }

    /** How far the present is towards the next tick, from 0 to 1. */
    double share() {
        return Double.isNaN(now) ? 0 : Math.max(0, Math.min(1, now + ahead.value() - (double) newest));
    }

    /** Returns how many ticks it has made. */
    int advance(double seconds, Runnable eachTick) {
        if (state.tick < 0) return 0;
        double ticks = seconds * state.typeMapping.ticksPerSecond;
        now = Double.isNaN(now) ? (double) state.frame : now + ticks;
        listen();
        ahead.pass(ticks);
        behind.pass(ticks);
        state.show(viewFrame());
        long due = (long) Math.floor(Math.min(now, heardAt + silence()) + ahead.value() + 1e-6);
        int made = 0;
        for (long number = Math.max(newest + 1, newest == Long.MIN_VALUE ? due : due - MOST_AT_ONCE + 1);
                number <= due;
                number++, made++) {
            make(number, eachTick);
        }
        return made;
    }

    /** The newest first, and as many before it as the server may lack and as fit. */
    void write(BitWriter out) {
        out.write(newest, Protocol.SEQUENCE_BITS);
        for (long number = newest;
                number > newest - MOST_REPEATED && (number > confirmed || number == newest);
                number--) {
            InputFrame frame = InputFrame.in(frames, number);
            if (frame.number != number) break;
            int before = out.position();
            out.flag(true);
            frame.write(out, state.typeMapping.schema);
            if (out.length() < Transport.MAX_BYTES) continue;
            if (number == newest) {
                throw new IllegalArgumentException(
                        "The inputs of one tick do not fit into a datagram; give the large ones to send(...).");
            }
            out.rewind(before);
            break;
        }
        out.flag(false);
    }

    TickInputs stage(EventType<?> type) {
        InputFrame frame = requireOpen();
        if (frame.count == InputFrame.MOST_INPUTS) {
            throw new IllegalStateException(
                    "A tick has at most " + InputFrame.MOST_INPUTS + " inputs; give the others to send(...).");
        }
        int kind = state.typeMapping.inputOf(type);
        System.arraycopy(
                state.typeMapping.defaults[kind],
                0,
                frame.cells,
                frame.count * frame.width,
                type.fields().size());
        frame.kinds[frame.count++] = kind;
        staged = type;
        return this;
    }

    TickInputs put(Field<?> field, long cell) {
        InputFrame frame = requireOpen();
        if (!field.owner().equals(staged)) {
            throw new IllegalArgumentException(field + " is not a field of the latest input.");
        }
        frame.cells[(frame.count - 1) * frame.width + field.index()] = cell;
        return this;
    }

    @Override
    public Commands.Values set(BooleanField field, boolean value) {
        return put(field, value ? 1 : 0);
    }

    @Override
    public Commands.Values set(IntField field, int value) {
        return put(field, value);
    }

    @Override
    public Commands.Values set(LongField field, long value) {
        return put(field, value);
    }

    @Override
    public Commands.Values set(FloatField field, float value) {
        return put(field, Quantizer.ofFloat(value, 0));
    }

    @Override
    public Commands.Values set(DoubleField field, double value) {
        return put(field, Double.doubleToLongBits(value));
    }

    private double silence() {
        return LONGEST_SILENCE * state.typeMapping.ticksPerSecond;
    }

    /** A frame that was made with some margin, and came with some to spare, tells what margin it would have needed. */
    private void listen() {
        boolean wasSilent = now - heardAt > silence();
        // A server that has stood still goes on from where it was, and so must this clock.
        if (wasSilent && state.frame != heard) now = Math.min(now, heardAt + (double) (state.frame - heard));
        if (!wasSilent || state.frame != heard) behind.sample(now - (double) state.frame);
        if (state.frame == heard) return;
        heard = state.frame;
        heardAt = now;
        if (state.lead == Session.NO_LEAD) return;
        boolean isNews = state.frame + state.lead != confirmed;
        confirmed = state.frame + state.lead;
        if (InputFrame.in(frames, confirmed).number != confirmed) return;
        double need = aheadAt[(int) (confirmed & (InputFrame.KEPT - 1))] - (double) state.lead + SPARE;
        if (isNews) ahead.sample(need);
        else ahead.cover(need);
    }

    private void make(long number, Runnable eachTick) {
        InputFrame frame = InputFrame.in(frames, number);
        frame.number = number;
        frame.count = 0;
        frame.viewDelay = (double) number - viewFrame();
        aheadAt[(int) (number & (InputFrame.KEPT - 1))] = (double) number - now;
        open = frame;
        try {
            eachTick.run();
        } finally {
            newest = number;
            open = null;
            staged = null;
        }
    }

    private InputFrame requireOpen() {
        if (open == null) {
            throw new IllegalStateException(
                    "An input for a tick is given during advance(...); outside of it, use send(...).");
        }
        return open;
    }
}
