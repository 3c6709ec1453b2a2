package dev.tactus.ecs;

import dev.tactus.ecs.internal.store.Census;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.tick.WorldListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A world's listeners, and how far each has heard the journal. */
final class Listeners {
    private final Store store;
    private final long reserve;
    private final Census census;
    private Entry[] entries = {};
    private boolean telling;

    private static final class Entry {
        final WorldListener listener;
        int heard;
        boolean active = true;

        Entry(WorldListener listener, int heard) {
            this.listener = listener;
            this.heard = heard;
        }
    }

    Listeners(Store store, long changesPerTick) {
        this.store = store;
        this.reserve = changesPerTick;
        this.census = new Census(store);
    }

    /** Returns what removes the listener. With {@code first}, it hears of each change before the others. */
    Runnable add(WorldListener listener, boolean first) {
        store.journal.start(reserve);
        Entry entry = new Entry(listener, store.journal.size());
        List<Entry> all = new ArrayList<>(List.of(entries));
        all.add(first ? 0 : all.size(), entry);
        entries = all.toArray(Entry[]::new);
        return () -> remove(entry);
    }

    /**
     * Tells all that is new. What listeners change meanwhile is told in the same call, and after a listener's exception
     * the next call goes on where this one stopped.
     */
    void tellChanges() {
        if (telling || store.journal.size() == 0) return;
        telling = true;
        try {
            for (int told = -1; told < store.journal.size(); ) {
                told = store.journal.size();
                for (Entry entry : entries) {
                    while (entry.active && entry.heard < told) {

                        store.journal.tell(entry.heard++, entry.listener, store.registry);
                    }
                }
            }
            store.journal.clear();
            for (Entry entry : entries) entry.heard = 0;
        } finally {
            telling = false;
        }
    }

    void beforeTick() {
        each(WorldListener::beforeTick);
    }

    void afterTick() {
        tellChanges();
        each(WorldListener::afterTick);
    }

    void beforeRestore() {
        if (store.journal.isOn()) census.take();
    }

    void afterRestore() {
        if (store.journal.isOn()) census.journalDifference();
        tellChanges();
        each(WorldListener::afterRestore);
    }

    private void each(Consumer<WorldListener> call) {
        for (Entry entry : entries) {
            if (entry.active) call.accept(entry.listener);
        }
    }

    private void remove(Entry entry) {
        entry.active = false;
        entries = Stream.of(entries).filter(other -> other.active).toArray(Entry[]::new);
        if (entries.length == 0) store.journal.stop();
    }
}
