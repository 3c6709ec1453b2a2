package dev.tactus.perf.internal.ecs;

import dev.tactus.perf.internal.work.Workload;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Copies as many bytes as {@link Rollback}'s snapshot has, out and back, each way in one piece. */
final class ByteCopy implements Workload {
    private final byte[] live;
    private final byte[] saved;

    ByteCopy() {
        try (Rollback measured = new Rollback()) {
            measured.run();
            live = new byte[(int) measured.outcome()];
        }
        saved = new byte[live.length];
        new SplittableRandom(1).nextBytes(live);
    }

    @Override
    public void run() {
        System.arraycopy(live, 0, saved, 0, live.length);
        System.arraycopy(saved, 0, live, 0, live.length);
    }

    @Override
    public double outcome() {
        return Arrays.equals(live, saved) ? saved.length : 0;
    }
}
