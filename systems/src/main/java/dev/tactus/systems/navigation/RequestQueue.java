package dev.tactus.systems.navigation;

import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;

/** The walkers that wait for a lane, oldest first. */
final class RequestQueue {
    private long[] walkers;
    private int head;
    private int tail;

    RequestQueue(int capacity) {
        walkers = new long[Math.max(16, capacity)];
    }

    int size() {
        return tail - head;
    }

    int capacity() {
        return walkers.length;
    }

    long get(int index) {
        return walkers[head + index];
    }

    void set(int index, long walker) {
        walkers[head + index] = walker;
    }

    void add(long walker) {
        if (tail == walkers.length) {
            long[] target = size() > walkers.length / 2 ? new long[2 * walkers.length] : walkers;
            System.arraycopy(walkers, head, target, 0, size());
            walkers = target;
            tail = size();
            head = 0;
        }
        walkers[tail++] = walker;
    }

    void dropFirst(int count) {
        head += count;
    }

    void save(StateWriter out) {
        out.writeInt(size());
        out.write(walkers, head, size());
    }

    void load(StateReader in) {
        head = 0;
        tail = in.readCount();
        if (tail > walkers.length) walkers = new long[tail];
        in.read(walkers, 0, tail);
    }
}
