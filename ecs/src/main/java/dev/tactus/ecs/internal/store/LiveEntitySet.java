package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.Entities;

/** The entities that were alive before a restore, so that listeners can be told which came and went. */
public final class LiveEntitySet {
    private final Store store;
    private long[] places = {};
    private long[] keys = {};
    private long[] births = {};
    private int slots;

    public LiveEntitySet(Store store) {
        this.store = store;
    }

    public void take() {
        slots = store.index.slots();
        if (slots > places.length) {
            places = new long[slots + slots / 2];
            keys = new long[places.length];
            births = new long[places.length];
        }
        for (int slot = 1; slot < slots; slot++) {
            places[slot] = store.index.placeOfSlot(slot);
            keys[slot] = store.index.keyOfSlot(slot);
            births[slot] = store.index.birthOfSlot(slot);
        }
    }

    public void journalDifference() {
        for (int slot = 1; slot < Math.max(slots, store.index.slots()); slot++) {
            long before = slot < slots ? places[slot] : EntityIndex.NOWHERE;
            long after = store.index.placeOfSlot(slot);
            long was = EntityIndex.handle(slot, before);
            long is = EntityIndex.handle(slot, after);
            if (was != Entities.NONE && was == is && isSameEntity(slot)) {
                store.journal.moved(is, store.tables.at(before), store.tables.at(after));
                continue;
            }
            if (was != Entities.NONE) store.journal.despawned(was);
            if (is != Entities.NONE) store.journal.spawned(is);
        }
    }

    /** Two branches of a run can give one handle to different entities. A file from elsewhere has only their keys. */
    private boolean isSameEntity(int slot) {
        return keys[slot] == store.index.keyOfSlot(slot) && births[slot] == store.index.birthOfSlot(slot);
    }
}
