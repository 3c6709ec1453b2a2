package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.net.model.Viewer;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.security.SecureRandom;
import java.util.function.LongPredicate;

/** Gives clients their entities. Each gets a key with it, by which it can have the same one back after a lost connection. */
final class Seats {
    private static final Query VIEWERS = Query.with(Viewer.TYPE);

    private final Long2LongMap keys = new Long2LongOpenHashMap();
    private final SecureRandom random = new SecureRandom();

    /** The entity that a key was given with, if that still lives. */
    long of(long key, World world) {
        keys.keySet().removeIf((long viewer) -> !world.has(viewer, Viewer.TYPE));
        return keys.long2LongEntrySet().stream()
                .filter(seat -> seat.getLongValue() == key)
                .mapToLong(Long2LongMap.Entry::getLongKey)
                .findAny()
                .orElse(Entities.NONE);
    }

    /** One that nobody has had, or else one whose client is gone. */
    long free(World world, LongPredicate taken) {
        long abandoned = Entities.NONE;
        for (Cursor rows = world.query(VIEWERS); rows.next(); ) {
            for (int i = rows.from(); i < rows.to(); i++) {
                long viewer = rows.entities()[i];
                if (!keys.containsKey(viewer)) {
                    return viewer;
                }
                if (abandoned == Entities.NONE && !taken.test(viewer)) {
                    abandoned = viewer;
                }
            }
        }
        return abandoned;
    }

    /** A new key, which voids the last. */
    long keyFor(long viewer) {
        long key = random.nextLong() | 1;
        keys.put(viewer, key);
        return key;
    }
}
