package dev.tactus.systems.internal.path;

import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import java.util.Arrays;

/** The jump points that one search has found, numbered in the order of finding. */
final class Nodes {
    /** The low bits of a node's flags are the direction in which it was reached. */
    static final int DIRECTION = 3;

    static final int CLOSED = 4;

    private static final int BLOCK = 8;
    private static final int BLOCK_CORNER = ~Cell.of(BLOCK - 1, BLOCK - 1);

    int[] cells = {};
    int[] parents = {};
    int[] flags = {};
    long[] costs = {};
    int count;

    /** Open addressing from a cell to its node + 1. It is emptied through {@link #buckets}, never swept. */
    private int[] table = {};

    private int[] buckets = {};
    private int shift;

    Nodes(int capacity) {
        resize(capacity);
    }

    int capacity() {
        return cells.length;
    }

    void clear() {
        for (int node = 0; node < count; node++) table[buckets[node]] = 0;
        count = 0;
    }

    /** The cell's node. A new one has an endless cost. */
    int of(int cell) {
        int bucket = bucketOf(cell);
        if (table[bucket] != 0) return table[bucket] - 1;
        if (count == cells.length) {
            resize(2 * count);
            bucket = bucketOf(cell);
        }
        cells[count] = cell;
        costs[count] = Long.MAX_VALUE;
        buckets[count] = bucket;
        table[bucket] = ++count;
        return count - 1;
    }

    void save(StateWriter out) {
        out.writeInt(count);
        out.write(cells, 0, count);
        out.write(parents, 0, count);
        out.write(flags, 0, count);
        out.write(costs, 0, count);
    }

    void load(StateReader in) {
        clear();
        int saved = in.readCount();
        if (saved > capacity()) resize(saved);
        in.read(cells, 0, saved);
        in.read(parents, 0, saved);
        in.read(flags, 0, saved);
        in.read(costs, 0, saved);
        count = saved;
        index();
    }

    private int bucketOf(int cell) {
        int bucket = homeOf(cell);
        // An odd step visits all buckets, and one of a block keeps runs short.
        while (table[bucket] != 0 && cells[table[bucket] - 1] != cell) {
            bucket = (bucket + BLOCK * BLOCK + 1) & (table.length - 1);
        }
        return bucket;
    }

    /** Only blocks of cells are scattered, so that a search which stays in one place stays in the cache. */
    private int homeOf(int cell) {
        int within = (Cell.row(cell) & (BLOCK - 1)) * BLOCK + (Cell.column(cell) & (BLOCK - 1));
        return (((cell & BLOCK_CORNER) * 0x9E3779B9) >>> shift) ^ within;
    }

    private void resize(int capacity) {
        cells = Arrays.copyOf(cells, capacity);
        parents = Arrays.copyOf(parents, capacity);
        flags = Arrays.copyOf(flags, capacity);
        costs = Arrays.copyOf(costs, capacity);
        buckets = new int[capacity];
        table = new int[Integer.highestOneBit(capacity - 1) * 4];
        shift = Integer.numberOfLeadingZeros(table.length) + 1;
        index();
    }

    private void index() {
        for (int node = 0; node < count; node++) {
            buckets[node] = bucketOf(cells[node]);
            table[buckets[node]] = node + 1;
        }
    }
}
