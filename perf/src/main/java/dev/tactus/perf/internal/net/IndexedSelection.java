package dev.tactus.perf.internal.net;

import dev.tactus.ecs.data.Entities;
import dev.tactus.net.internal.frame.ClientIdentity;
import dev.tactus.net.internal.frame.Selection;

/** The outcome sums the handles of both tiers, those of the high one by their rank. Building the indexes is timed too. */
final class IndexedSelection extends MovingCrowd {
    private final Selection selection = new Selection(interest);
    private final ClientIdentity onlooker = new ClientIdentity(Entities.NONE, 0);
    private long sum;

    IndexedSelection() {
        super(INTERVAL);
    }

    @Override
    public void run() {
        step();
        interest.index(frame);
        for (long viewer : viewers) {
            onlooker.entity = viewer;
            onlooker.follow(frame);
            selection.make(onlooker, frame, false);
            for (int i = 0; i < selection.high.size(); i++) sum += (i + 1) * selection.high.getLong(i);
            for (int i = 0; i < selection.low.size(); i++) sum += selection.low.getLong(i);
        }
    }

    @Override
    public double outcome() {
        return (double) (sum % 1_000_003);
    }
}
