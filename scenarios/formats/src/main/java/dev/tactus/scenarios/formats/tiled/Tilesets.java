package dev.tactus.scenarios.formats.tiled;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;

/** The tilesets of a map or a template, which say what its global tile ids mean. */
final class Tilesets {
    private final int[] firstIds;
    private final List<Tileset> sets;

    /** By their first global ids, of which the least is 0. */
    Tilesets(NavigableMap<Integer, Tileset> byFirstId) {
        firstIds = byFirstId.keySet().stream().mapToInt(Integer::intValue).toArray();
        sets = List.copyOf(byFirstId.values());
    }

    /** A tile is in the last tileset that starts at or before it. */
    Tile get(int gid) {
        int id = gid & Tile.ID;
        int found = Arrays.binarySearch(firstIds, id);
        int set = found >= 0 ? found : -found - 2;
        return sets.get(set).get(id - firstIds[set]);
    }

    boolean hasCosts() {
        return sets.stream().anyMatch(Tileset::hasCosts);
    }
}
