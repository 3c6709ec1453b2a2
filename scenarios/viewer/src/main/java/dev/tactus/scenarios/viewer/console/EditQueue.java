package dev.tactus.scenarios.viewer.console;

import dev.tactus.ecs.World;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.scenarios.viewer.capture.LiveCapture;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Gives the world the game masters' edits in turn, each only if what it edits is still as it was shown. */
final class EditQueue implements WorldListener {
    private static final int MOST_WAITING = 256;
    private static final int MOST_UNDONE = 100;

    private final World world;
    private final LiveCapture capture;
    private final History history;
    private final Runnable changed;
    private final Queue<Waiting> waiting = new ConcurrentLinkedQueue<>();
    private final List<Edit> inThisTick = new ArrayList<>();
    private final Deque<Done> done = new ArrayDeque<>();
    /** How many inputs of the first that waits the world has taken. */
    private int taken;

    private boolean isHeld;

    private record Waiting(Edit edit, boolean undoes) {}

    /** An edit, and the tick before which it came. */
    record Done(Edit edit, long tick) {}

    EditQueue(World world, LiveCapture capture, History history, Runnable changed) {
        this.world = world;
        this.capture = capture;
        this.history = history;
        this.changed = changed;
    }

    /** Any thread. */
    void add(Edit edit, boolean undoes) {
        if (waiting.size() >= MOST_WAITING) {
            throw new IllegalStateException(
                    "the world has yet to take " + MOST_WAITING + " earlier edits; try again when it runs");
        }
        waiting.add(new Waiting(edit, undoes));
    }

    Optional<Done> latest() {
        return Optional.ofNullable(done.peekLast());
    }

    void forgetLatest() {
        done.removeLast();
    }

    /** No edit goes into the ticks that this runs again. */
    void goBackTo(long tick) {
        isHeld = true;
        try {
            history.goBackTo(tick);
        } finally {
            isHeld = false;
        }
        done.removeIf(each -> each.tick() >= tick);
    }

    /** Refuses the first edits while they are stale. Returns whether one is left. */
    boolean hasNext() {
        for (Waiting next = waiting.peek(); next != null; next = waiting.peek()) {
            try {
                if (taken == 0) next.edit().calls().forEach(call -> call.requireFresh(world, capture));
                return true;
            } catch (RuntimeException stale) {
                waiting.remove().edit().applied().completeExceptionally(stale);
            }
        }
        return false;
    }

    /** An edit is checked against the effect of the one before, and so waits for the next tick. */
    @Override
    public void beforeTick() {
        for (boolean goesOn = !isHeld; goesOn && hasNext(); ) {
            Waiting next = waiting.element();
            List<Record> inputs = next.edit().inputs();
            while (taken < inputs.size() && offer(inputs.get(taken), next.edit())) taken++;
            if (taken < inputs.size()) return;
            taken = 0;
            inThisTick.add(waiting.remove().edit());
            if (next.edit().isUndoable() && !next.undoes()) remember(next.edit());
            goesOn = !next.edit().isUndoable();
        }
    }

    @Override
    public void afterTick() {
        for (int i = 0; i < inThisTick.size(); i++) {
            inThisTick.get(i).applied().complete(inThisTick.get(i).inputs().size());
        }
        inThisTick.clear();
    }

    /** Returns false if the world's queue is full. */
    private boolean offer(Record input, Edit edit) {
        try {
            if (!world.offer(input)) return false;
            history.note(input);
        } catch (IllegalArgumentException refused) {
            edit.applied().completeExceptionally(refused);
        }
        return true;
    }

    private void remember(Edit edit) {
        done.addLast(new Done(edit, world.tick()));
        if (done.size() > MOST_UNDONE) done.removeFirst();
        changed.run();
    }
}
