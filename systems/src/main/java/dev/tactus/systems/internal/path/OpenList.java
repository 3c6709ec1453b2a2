package dev.tactus.systems.internal.path;

/**
 * A binary heap of nodes by estimate. An entry is one long, and no two are equal, so the order in which they come out
 * does not depend on the heap's layout, and the heap need not be saved.
 */
final class OpenList {
    private static final long NONE = -1;
    private static final int NODE_BITS = 25;
    private static final int LAST_NODE = (1 << NODE_BITS) - 1;

    /** Over 17 million cells of plain ground. Dearer paths are still found, but may not be the cheapest. */
    private static final long MAX_ESTIMATE = Long.MAX_VALUE >>> NODE_BITS;

    /** From index 1. */
    private long[] heap = {};

    private int size;

    /** An entry below all in the heap, or {@link #NONE}. A successor is often the next to come out, and then never goes in. */
    private long front = NONE;

    void clear(int capacity) {
        if (heap.length < capacity + 2) {
            heap = new long[capacity + 2];
        }
        size = 0;
        front = NONE;
    }

    boolean isEmpty() {
        return size == 0 && front == NONE;
    }

    boolean isFull() {
        return size + 3 >= heap.length;
    }

    /** Ties go to the node that was found last, which tends to be nearer the goal. */
    void push(int node, long estimate) {
        long entry = (Math.min(estimate, MAX_ESTIMATE) << NODE_BITS) | (LAST_NODE - node);
        if (front != NONE) {
            siftUp(++size, Math.max(entry, front));
            front = Math.min(entry, front);
        } else if (size > 0 && entry > heap[1]) {
            siftUp(++size, entry);
        } else {
            front = entry;
        }
    }

    int pop() {
        long best = front == NONE ? popHeap() : front;
        front = NONE;
        return LAST_NODE - (int) (best & LAST_NODE);
    }

    /** Moves the gap down to a leaf without looking at the entry that fills it, which takes no unpredictable branch. */
    private long popHeap() {
        long best = heap[1];
        long last = heap[size];
        heap[size--] = Long.MAX_VALUE;
        int gap = 1;
        for (int child = 2; child <= size; child = 2 * gap) {
            child += (int) ((heap[child + 1] - heap[child]) >>> 63);
            heap[gap] = heap[child];
            gap = child;
        }
        if (size > 0) {
            siftUp(gap, last);
        }
        return best;
    }

    private void siftUp(int from, long entry) {
        int gap = from;
        for (; gap > 1 && heap[gap >>> 1] > entry; gap >>>= 1) {
            heap[gap] = heap[gap >>> 1];
        }
        heap[gap] = entry;
    }
}
