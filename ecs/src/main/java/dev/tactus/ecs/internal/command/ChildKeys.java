package dev.tactus.ecs.internal.command;

import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.store.Growth;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/**
 * The random keys of entities that systems spawn. A key depends on the parent's key, the prefab, the tick and the
 * child's rank among its like, so one more spawn leaves all other draws alone.
 */
final class ChildKeys {
    private final Growth growth;

    /** How many children each family has in this tick. Only looked up, so its order is of no account. */
    private Long2IntOpenHashMap sizes;

    /** The families in use, so that forgetting them costs no more than they did. */
    private long[] families;

    ChildKeys(int reserve, Growth growth) {
        this.growth = growth;
        sizes = new Long2IntOpenHashMap(reserve);
        families = new long[reserve];
    }

    void startTick() {
        while (!sizes.isEmpty()) sizes.remove(families[sizes.size() - 1]);
    }

    long next(long parentKey, Symbol prefab, long tick) {
        long family = Mix.derive(Mix.derive(parentKey, prefab.id()), tick);
        if (!sizes.containsKey(family)) {
            if (sizes.size() == families.length) grow();
            families[sizes.size()] = family;
        }
        return Mix.derive(family, sizes.addTo(family, 1));
    }

    /** A new map, since one that was only enlarged would shrink again as it empties. */
    private void grow() {
        families = Arrays.copyOf(families, growth.next("spawn list", families.length, families.length + 1L));
        Long2IntOpenHashMap larger = new Long2IntOpenHashMap(families.length);
        larger.putAll(sizes);
        sizes = larger;
    }
}
