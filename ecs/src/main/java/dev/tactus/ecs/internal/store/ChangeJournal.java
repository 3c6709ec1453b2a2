package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.tick.WorldListener;
import java.util.Arrays;

/** The structural changes that have not yet been reported to listeners. It stays empty while there is no listener. */
public final class ChangeJournal {
    /** A record's second long is one of these two, or twice a type's id plus 1 if the type was added. */
    private static final int SPAWNED = -1;

    private static final int DESPAWNED = -2;

    private final Growth growth;
    private long[] words = {};
    private int size;
    private boolean on;

    ChangeJournal(Growth growth) {
        this.growth = growth;
    }

    public void start(long records) {
        on = true;
        if (2 * records > words.length) words = Arrays.copyOf(words, Growth.fit("change journal", 2 * records));
    }

    public void stop() {
        on = false;
    }

    public boolean isOn() {
        return on;
    }

    public int size() {
        return size / 2;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    public void tell(int record, WorldListener listener, TypeRegistry registry) {
        long entity = words[2 * record];
        int change = (int) words[2 * record + 1];
        if (change == SPAWNED) {
            listener.spawned(entity);
        } else if (change == DESPAWNED) {
            listener.despawned(entity);
        } else if ((change & 1) == 1) {
            listener.added(entity, (ComponentType<?>) registry.get(change >> 1).type);
        } else {
            listener.removed(entity, (ComponentType<?>) registry.get(change >> 1).type);
        }
    }

    void spawned(long entity) {
        if (on) note(entity, SPAWNED);
    }

    void despawned(long entity) {
        if (on) note(entity, DESPAWNED);
    }

    void moved(long entity, Table from, Table to) {
        if (!on) return;
        for (BoundType type : from.types) {
            if (!to.has(type)) note(entity, 2 * type.id);
        }
        for (BoundType type : to.types) {
            if (!from.has(type)) note(entity, 2 * type.id + 1);
        }
    }

    private void note(long entity, int change) {
        if (size + 2 > words.length) {
            words = Arrays.copyOf(words, growth.next("change journal", words.length, size + 2L));
        }
        words[size++] = entity;
        words[size++] = change;
    }
}
