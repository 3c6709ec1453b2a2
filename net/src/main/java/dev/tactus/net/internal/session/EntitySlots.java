package dev.tactus.net.internal.session;

import dev.tactus.ecs.data.Entities;
import dev.tactus.net.internal.frame.Clearance;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * The entities that one client knows, each under a small number that stands for it on the wire. A slot is free again when its leave is acknowledged.
 *
 * <p>With many clients, nearly all the time goes to cache misses here. So all that is known of a slot lies side by side, and a slot looks
 * its own acknowledgements up when it is next sent.
 */
final class EntitySlots {
    /** A frame that is before every other. */
    static final long NONE = -1;

    private static final int INDEX = 0;
    private static final int GENERATION = 1;
    /** Frames: the last that the client is known to have for it, the last in which it was sent, and the first of that unbroken run. */
    private static final int ACKED = 2;

    private static final int SENT = 3;
    private static final int RUN = 4;
    /** One in which it was sent, and whose fate is waited for however often it is sent again. */
    private static final int PROBE = 5;
    /** The frame since which its clearance has held, or it has been leaving. */
    private static final int SINCE = 6;
    /** The bits below, the client's clearance for it, and the low bits of the frame from which it is to be sent again. */
    private static final int STATE = 7;

    private static final int WIDTH = 8;

    private static final int KNOWN = 1;
    private static final int IN_BULK = 2;
    private static final int CLEARANCE_SHIFT = 2;
    private static final int CLEARANCE = 3 << CLEARANCE_SHIFT;
    private static final int DUE_SHIFT = 4;

    final int capacity;
    final TurnWheel wheel;
    final IntArrayList leaving;

    private final int[] records;
    /** Frames are kept as ints that count from this one. */
    private final long epoch;

    private final BitSet used;
    private final Int2IntMap byIndex;
    private final AckHistory history;
    private int top;

    EntitySlots(int capacity, long epoch, AckHistory history) {
        this.epoch = epoch;
        this.history = history;
        records = new int[capacity * WIDTH];
        this.capacity = capacity;
        wheel = new TurnWheel(capacity);
        leaving = new IntArrayList(capacity);
        used = new BitSet(capacity);
        byIndex = new Int2IntOpenHashMap(capacity);
    }

    /** One past the highest in use. */
    int top() {
        return top;
    }

    int known() {
        return byIndex.size();
    }

    long entity(int slot) {
        return (long) records[slot * WIDTH + GENERATION] << Integer.SIZE | records[slot * WIDTH + INDEX];
    }

    boolean isKnown(int slot) {
        return (records[slot * WIDTH + STATE] & KNOWN) != 0;
    }

    /** Until the client has a large update, nothing else is said about its slot, so that nothing overtakes it. */
    boolean isInBulk(int slot) {
        return (records[slot * WIDTH + STATE] & IN_BULK) != 0;
    }

    /** In frames. It is negative for one that is overdue. */
    int dueIn(int slot, long frame) {
        return ((records[slot * WIDTH + STATE] >> DUE_SHIFT) - (int) frame) << DUE_SHIFT >> DUE_SHIFT;
    }

    void setDue(int slot, long frame) {
        records[slot * WIDTH + STATE] =
                (int) frame << DUE_SHIFT | (records[slot * WIDTH + STATE] & ((1 << DUE_SHIFT) - 1));
        wheel.add(slot, frame);
    }

    long touch(long frame) {
        return wheel.touch(frame) + records[leaving.elements()[0] * WIDTH];
    }

    boolean wasSentIn(int slot, long frame) {
        return frameAt(slot * WIDTH + SENT) == frame;
    }

    /** It is -1 for one that the client does not know. */
    int find(long entity) {
        int slot = byIndex.getOrDefault(Entities.index(entity), -1);
        return slot >= 0 && entity(slot) == entity ? slot : -1;
    }

    /** For one that it does not know, if there are more than {@code reserve} free slots. Otherwise it returns -1. */
    int admit(long entity, long frame, int reserve) {
        if (capacity - byIndex.size() - leaving.size() <= reserve) return -1;
        int slot = used.nextClearBit(0);
        used.set(slot);
        top = used.length();
        byIndex.put(Entities.index(entity), slot);
        records[slot * WIDTH + INDEX] = Entities.index(entity);
        records[slot * WIDTH + GENERATION] = Entities.generation(entity);
        restart(slot, KNOWN);
        setDue(slot, frame);
        return slot;
    }

    long dismissedIn(int slot) {
        return frameAt(slot * WIDTH + SINCE);
    }

    void dismiss(int slot, long frame) {
        setFrame(slot * WIDTH + SINCE, frame);
        byIndex.remove(Entities.index(entity(slot)));
        leaving.add(slot);
        restart(slot, records[slot * WIDTH + STATE] & IN_BULK);
    }

    void freeThoseThatHaveLeft() {
        for (int i = leaving.size() - 1; i >= 0; i--) {
            int slot = leaving.getInt(i);
            if (acked(slot) == NONE) continue;

            used.clear(slot);
            top = used.length();
            leaving.set(i, leaving.topInt());
            leaving.popInt();
        }
    }

    /** The last frame whose word on a slot the client is known to have. */
    long acked(int slot) {
        int at = slot * WIDTH;
        long newest = history.newestAcked;
        if (history.isAcked(frameAt(at + SENT))) {
            confirm(at, frameAt(at + SENT));
        } else if (newest >= frameAt(at + RUN) && newest <= frameAt(at + SENT)) {
            confirm(at, newest);
        } else if (history.isAcked(frameAt(at + PROBE))) {
            confirm(at, frameAt(at + PROBE));
        }
        return frameAt(at + ACKED);
    }

    /** Whoever has this frame has all that there is to know of the slot. */
    void noteSent(int slot, long frame) {
        int at = slot * WIDTH;
        if (frameAt(at + SENT) != frame - 1) setFrame(at + RUN, frame);
        setFrame(at + SENT, frame);
        if (!history.isAwaited(frameAt(at + PROBE))) setFrame(at + PROBE, frame);
    }

    void noteBulk(int slot, long frame) {
        restartSending(slot * WIDTH);
        records[slot * WIDTH + STATE] |= IN_BULK;
        setFrame(slot * WIDTH + RUN, frame);
    }

    /** Returns false if none was under way. */
    boolean noteBulkTaken(int slot) {
        if (slot >= capacity || !isInBulk(slot)) return false;
        records[slot * WIDTH + STATE] &= ~IN_BULK;
        if (isKnown(slot)) confirm(slot * WIDTH, frameAt(slot * WIDTH + RUN));
        return true;
    }

    /** Returns the frame since which the client has had this clearance. */
    long noteClearance(int slot, Clearance clearance, long frame) {
        int at = slot * WIDTH;
        if ((records[at + STATE] & CLEARANCE) != clearance.ordinal() << CLEARANCE_SHIFT) {
            records[at + STATE] = clearance.ordinal() << CLEARANCE_SHIFT | (records[at + STATE] & ~CLEARANCE);
            setFrame(at + SINCE, frame);
        }
        return frameAt(at + SINCE);
    }

    private void confirm(int at, long frame) {
        setFrame(at + ACKED, Math.max(frameAt(at + ACKED), frame));
    }

    /** What was sent before was about something else. */
    private void restart(int slot, int state) {
        restartSending(slot * WIDTH);
        setFrame(slot * WIDTH + ACKED, NONE);
        records[slot * WIDTH + STATE] = state;
    }

    private void restartSending(int at) {
        setFrame(at + SENT, NONE);
        setFrame(at + RUN, NONE);
        setFrame(at + PROBE, NONE);
    }

    private long frameAt(int at) {
        return records[at] == NONE ? NONE : epoch + records[at];
    }

    private void setFrame(int at, long frame) {
        records[at] = (int) (frame == NONE ? NONE : frame - epoch);
    }
}
