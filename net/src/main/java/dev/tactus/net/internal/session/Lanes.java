package dev.tactus.net.internal.session;

import it.unimi.dsi.fastutil.Arrays;
import it.unimi.dsi.fastutil.Swapper;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Shares the writing of sessions out among the tick's threads. Neighbours come one after another, since they are sent the same entities, which are then in the cache. */
public final class Lanes {
    /** So many threads can write at once. */
    public static final int MOST = 16;

    private static final int TICKS_BETWEEN_SORTS = 64;
    /** So many sessions are brought into the cache at once. */
    private static final int BATCH = 16;
    /** In metres. */
    private static final float STRIP = 32;

    private final Supplier<SessionScratch> newBench;
    private final List<Session> sessions = new ArrayList<>();
    /** One for each lane that has had a session. */
    private final List<SessionScratch> benches = new ArrayList<>();

    private final IntComparator byPlace =
            (one, other) -> compare(sessions.get(one).onlooker.place, sessions.get(other).onlooker.place);
    private final Swapper swapper = (one, other) -> Collections.swap(sessions, one, other);

    public Lanes(Supplier<SessionScratch> newBench) {
        this.newBench = newBench;
    }

    public void add(Session session) {
        sessions.add(session);
        if (benches.size() < MOST) benches.add(newBench.get());
    }

    public void remove(Session session) {
        sessions.remove(session);
    }

    /** Before the lanes of a frame. */
    public void arrange(long frame) {
        if (frame % TICKS_BETWEEN_SORTS == 2) Arrays.quickSort(0, sessions.size(), byPlace, swapper);
    }

    /** Any tick thread, each with a lane of its own. */
    public void write(int lane) {
        int lanes = benches.size();
        if (lane >= lanes) return;
        SessionScratch bench = benches.get(lane);
        int end = (lane + 1) * sessions.size() / lanes;
        for (int first = lane * sessions.size() / lanes; first < end; first += BATCH) {
            int last = Math.min(end, first + BATCH);
            for (int i = first; i < last; i++) bench.touched += sessions.get(i).touch(bench.frame.number);
            for (int i = first; i < last; i++) sessions.get(i).write(bench);
        }
    }

    private static int compare(float[] one, float[] other) {
        int strips = Integer.compare((int) (one[2] / STRIP), (int) (other[2] / STRIP));
        return strips != 0 ? strips : Float.compare(one[0], other[0]);
    }
}
