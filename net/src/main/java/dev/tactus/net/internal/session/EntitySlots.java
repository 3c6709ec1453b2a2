package dev.tactus.net.internal.session;

import dev.tactus.ecs.data.Entities;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/** The entities that one client knows, each under a small number that stands for it on the wire. A slot is free again when its leave is acknowledged. */
final class EntitySlots {
    /** A frame that is before every other, and one that never comes. */
    static final long NONE = -1;

    static final long NEVER = Long.MAX_VALUE;

    final long[] entities;

    /** Frames: that from which it is to be sent again, and the last that the client has acknowledged for it. */
    final long[] due;

    final long[] acked;
    final IntArrayList leaving;

    /** The frame in which it entered or began to leave. What was sent before that was about something else. */
    private final long[] since;

    private final BitSet used;
    private final BitSet left;
    private final Int2IntMap byIndex;

    EntitySlots(int capacity) {
        entities = new long[capacity];
        due = new long[capacity];
        acked = new long[capacity];
        since = new long[capacity];
        leaving = new IntArrayList(capacity);
        used = new BitSet(capacity);
        left = new BitSet(capacity);
        byIndex = new Int2IntOpenHashMap(capacity);
    }

    /** One past the highest in use. */
    int top() {
        return used.length();
    }

    int known() {
        return byIndex.size();
    }

    int free() {
        return entities.length - byIndex.size() - leaving.size();
    }

    /** It is -1 for one that the client does not know. */
    int find(long entity) {
        int slot = byIndex.getOrDefault(Entities.index(entity), -1);
        return slot >= 0 && entities[slot] == entity ? slot : -1;
    }

    /** Its slot, which is new if there are more than {@code reserve} free ones. Otherwise -1. */
    int admit(long entity, long frame, int reserve) {
        int slot = find(entity);
        if (slot >= 0 || free() <= reserve) {
            return slot;
        }
        slot = used.nextClearBit(0);
        used.set(slot);
        byIndex.put(Entities.index(entity), slot);
        entities[slot] = entity;
        due[slot] = frame;
        acked[slot] = NONE;
        since[slot] = frame;
        return slot;
    }

    void dismiss(int slot, long frame) {
        if (!used.get(slot) || left.get(slot)) {
            return;
        }
        byIndex.remove(Entities.index(entities[slot]));
        left.set(slot);
        leaving.add(slot);
        due[slot] = NEVER;
        since[slot] = frame;
    }

    /** The client has what a frame said about a slot. */
    void confirm(int slot, long frame) {
        if (!used.get(slot) || frame < since[slot]) {
            return;
        }
        acked[slot] = Math.max(acked[slot], frame);
        if (left.get(slot)) {
            left.clear(slot);
            used.clear(slot);
            leaving.rem(slot);
        }
    }
}
