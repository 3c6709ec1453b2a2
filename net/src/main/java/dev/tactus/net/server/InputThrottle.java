package dev.tactus.net.server;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** A token bucket for one client's inputs, and those that wait for it. The latest input of each kind is never dropped. */
final class InputThrottle {
    private static final int BURST_SECONDS = 2;

    private final int rate;
    private final int[] waitingOfKind;
    private final Deque<ClientInput> waiting = new ArrayDeque<>();
    private final Deque<ClientInput> spare = new ArrayDeque<>();
    private double allowance;
    private int leftThisTick;

    /** In seconds: since the client was last heard, and by how much the bucket is deeper for such a gap. */
    private double gap;

    private double grace;
    private long dropped;

    InputThrottle(int rate, int kinds) {
        this.rate = rate;
        waitingOfKind = new int[kinds];
        allowance = BURST_SECONDS * rate;
    }

    /**
     * Starts a tick, in which at most {@code share} inputs go. What was sent while the server or the line stood still arrives at once, so that time counts in
     * full. The surplus fades over as long again, but not while inputs wait for it.
     */
    void refill(double seconds, int share) {
        leftThisTick = share;
        gap += seconds;
        grace = Math.max(grace - seconds, gap);
        allowance = Math.min(Math.max((BURST_SECONDS + grace) * rate, waiting.size()), allowance + seconds * rate);
    }

    void heard() {
        gap = 0;
    }

    /** Lets all that wait go, since no more will come. */
    void open() {
        allowance = waiting.size();
        leftThisTick = waiting.size();
    }

    long dropped() {
        return dropped;
    }

    /** Returns true if the input may be applied now. Otherwise it keeps a copy. */
    boolean admit(ClientInput input) {
        if (waiting.isEmpty() && spend()) {
            return true;
        }
        if (supersedesLast(input)) {
            waiting.getLast().copy(input);
        } else {
            enqueue(input);
        }
        return false;
    }

    /** The oldest that waits, if it may be applied now. It is valid until the next is admitted. */
    @Nullable
    ClientInput next() {
        return !waiting.isEmpty() && spend() ? recycle(waiting.remove()) : null;
    }

    private boolean spend() {
        if (allowance < 1 || leftThisTick == 0) {
            return false;
        }
        allowance--;
        leftThisTick--;
        return true;
    }

    private boolean supersedesLast(ClientInput input) {
        return !waiting.isEmpty()
                && waiting.getLast().kind.index() == input.kind.index()
                && input.kind.supersedes(input.cells, waiting.getLast().cells);
    }

    /** A second's worth may wait beyond the allowance. With more than there are kinds, the commonest kind has a later one. */
    private void enqueue(ClientInput input) {
        waiting.add((spare.isEmpty() ? new ClientInput(input.kind, input.cells.length) : spare.pop()).copy(input));
        waitingOfKind[input.kind.index()]++;
        if (waiting.size() > allowance + Math.max(rate, waitingOfKind.length)) {
            recycle(removeOldestOfCommonestKind());
            dropped++;
        }
    }

    /** So a flood of moves does not push out the one purchase among them. */
    private ClientInput removeOldestOfCommonestKind() {
        int commonest = 0;
        for (int kind = 1; kind < waitingOfKind.length; kind++) {
            commonest = waitingOfKind[kind] > waitingOfKind[commonest] ? kind : commonest;
        }
        Iterator<ClientInput> oldestFirst = waiting.iterator();
        ClientInput input = oldestFirst.next();
        while (input.kind.index() != commonest) {
            input = oldestFirst.next();
        }
        oldestFirst.remove();
        return input;
    }

    private ClientInput recycle(ClientInput input) {
        waitingOfKind[input.kind.index()]--;
        spare.push(input);
        return input;
    }
}
