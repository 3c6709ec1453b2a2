package dev.tactus.scenarios.viewer.console;

import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import java.util.ArrayDeque;
import java.util.Deque;

/** The last minutes of a live world: a snapshot of each second, and the console's inputs in between. It is for the world's thread. */
final class History {
    private static final int MOST_SECONDS = 300;
    private static final long MOST_BYTES = 256L << 20;

    private final World world;
    private final Deque<Snapshot> checkpoints = new ArrayDeque<>();
    private final Deque<Given> inputs = new ArrayDeque<>();

    private record Given(long tick, Record input) {}

    History(World world) {
        this.world = world;
    }

    /** The first tick that it can go back to. */
    long earliest() {
        return checkpoints.isEmpty() ? world.tick() : checkpoints.getFirst().tick();
    }

    /** Between ticks. Returns whether it has taken a snapshot. */
    boolean keep() {
        Snapshot last = checkpoints.peekLast();
        if (last != null && world.tick() < last.tick() + world.ticksPerSecond()) return false;
        boolean isFull = last != null
                && checkpoints.size() >= Math.max(2, Math.min(MOST_SECONDS, MOST_BYTES / last.sizeBytes()));
        Snapshot next = isFull ? checkpoints.removeFirst() : new Snapshot();
        world.save(next);
        checkpoints.addLast(next);
        while (!inputs.isEmpty() && inputs.getFirst().tick() < earliest()) inputs.removeFirst();
        return true;
    }

    void note(Record input) {
        if (!checkpoints.isEmpty()) inputs.addLast(new Given(world.tick(), input));
    }

    /** Forgets what came after. */
    void goBackTo(long tick) {
        if (checkpoints.isEmpty() || tick < earliest() || tick > world.tick()) {
            throw new IllegalArgumentException("the world can go back to the ticks " + earliest() + " to "
                    + world.tick() + ", and not to " + tick);
        }
        checkpoints.removeIf(checkpoint -> checkpoint.tick() > tick);
        inputs.removeIf(given -> given.tick() >= tick);
        world.restore(checkpoints.getLast());
        while (world.tick() < tick) {
            inputs.stream().filter(given -> given.tick() == world.tick()).forEach(given -> world.offer(given.input()));
            world.step();
        }
    }
}
