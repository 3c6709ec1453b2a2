package dev.tactus.scenarios.viewer.capture;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.EventType;
import java.util.Arrays;
import java.util.List;

/** Counts events by type in a fixed number of spans of ticks, which widen as the run goes on. Once they are at their widest, the oldest are forgotten. */
final class EventHistogram {
    private static final int SPANS = 512;

    private final World world;
    private final List<EventType<?>> types;

    /** By type and span: how many, and the tick of the first. */
    private final int[] counts;

    private final long[] firsts;
    private final long widest;
    private long start;
    private long width = 1;

    EventHistogram(World world, List<EventType<?>> types, long widest) {
        this.widest = widest;
        this.world = world;
        this.types = types;
        counts = new int[types.size() * SPANS];
        firsts = new long[counts.length];
        start = world.tick();
    }

    /** After a tick. */
    void count() {
        long tick = world.tick();
        while (tick - start >= SPANS * width) {
            if (width < widest) widen();
            else slide();
        }
        int span = (int) ((tick - start) / width);
        for (int type = 0; type < types.size(); type++) {
            add(type * SPANS + span, tick, world.events(types.get(type)).size());
        }
    }

    /** After a restore: forgets what lies ahead now. */
    void rewind() {
        start = Math.min(start, world.tick());
        for (int at = 0; at < counts.length; at++) {
            if (firsts[at] > world.tick()) counts[at] = 0;
        }
    }

    void write(FrameTape tape) {
        for (int at = 0; at < counts.length; at++) {
            if (counts[at] > 0) {
                tape.record(Opcode.EVENTS)
                        .whole(at / SPANS)
                        .number((double) firsts[at])
                        .whole(counts[at]);
            }
        }
    }

    private void add(int at, long tick, int count) {
        if (counts[at] == 0) firsts[at] = tick;
        counts[at] = (int) Math.min(Integer.MAX_VALUE, (long) counts[at] + count);
    }

    private void widen() {
        width *= 2;
        for (int at = 0; at < counts.length; at++) {
            int count = counts[at];
            counts[at] = 0;
            add(at - at % SPANS + at % SPANS / 2, firsts[at], count);
        }
    }

    private void slide() {
        start += SPANS / 2 * width;
        for (int at = 0; at < counts.length; at += SPANS) {
            System.arraycopy(counts, at + SPANS / 2, counts, at, SPANS / 2);
            System.arraycopy(firsts, at + SPANS / 2, firsts, at, SPANS / 2);
            Arrays.fill(counts, at + SPANS / 2, at + SPANS, 0);
        }
    }
}
