package dev.tactus.net.internal.frame;

import dev.tactus.components.neighbours.NeighbourIndex;
import dev.tactus.components.neighbours.NeighbourSettings;
import dev.tactus.ecs.data.Entities;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * The rule of priorities, and the indexes from which each viewer's {@link Selection} is made. Only the entities whose turn it is can be in the low
 * tier, so those get an index of their own, and a viewer never looks at the rest. What is carried is in none, since it goes with its carrier.
 */
public final class Interest {
    private static final NeighbourSettings WIDE = new NeighbourSettings(32, 0, 0);

    public float highRadius;

    /** How far off a known entity stays known. */
    public float keepRadius;

    /** It changes with the rule. */
    public int version;

    int maxHigh;
    float lowRadius;
    final int maxKnown;
    final NeighbourIndex all;
    final NeighbourIndex due;

    /** Those with a relevance of their own: by distance, or always. */
    final NeighbourIndex special;

    final LongArrayList always = new LongArrayList();
    float greatestWeight;

    /** Whether heights count for who is nearest, so that those on the floor below do not push out those in the room. */
    final boolean storeys;

    private final float slack;
    private int interval = 1;
    private boolean spread;

    /** A known entity stays so out to {@code slack} times the low radius. */
    public Interest(int capacity, int maxKnown, float slack, boolean storeys) {
        this(
                new NeighbourIndex(NeighbourSettings.TYPE.defaults(), capacity),
                new NeighbourIndex(WIDE, capacity),
                capacity,
                maxKnown,
                slack,
                storeys);
    }

    private Interest(NeighbourIndex all, NeighbourIndex due, int capacity, int maxKnown, float slack, boolean storeys) {
        this.storeys = storeys;
        this.slack = slack;
        this.all = all;
        this.due = due;
        this.maxKnown = maxKnown;
        special = new NeighbourIndex(WIDE, capacity);
        always.ensureCapacity(capacity);
    }

    /** One in which every plain entity is always due. It needs no {@link #index} call, since it shares this one's. */
    public Interest ofEverything() {
        return new Interest(all, all, 0, maxKnown, 1, storeys);
    }

    public void setRule(int most, float high, float far, int ticks, boolean takeTurns) {
        int capped = Math.min(most, maxKnown / 2);
        if (capped != maxHigh
                || high != highRadius
                || far != lowRadius
                || Math.max(1, ticks) != interval
                || takeTurns != spread) {
            version++;
        }
        maxHigh = capped;
        highRadius = high;
        lowRadius = far;
        keepRadius = slack * far;
        interval = Math.max(1, ticks);
        spread = takeTurns;
    }

    public void index(ReplicationFrame frame) {
        all.clear();
        due.clear();
        special.clear();
        always.clear();
        greatestWeight = 0;
        for (int i = 0; i < frame.count(); i++) add(frame.entityAt(i), frame);
        all.build();
        due.build();
        special.build();
    }

    private void add(long entity, ReplicationFrame frame) {
        Ownerships ties = frame.ties;
        int index = Entities.index(entity);
        if (ties.special[index] && ties.always[index]) {
            always.add(entity);
        } else if (ties.carriers[index] == Entities.NONE) {
            float x = frame.coordinate(entity, 0);
            float z = frame.coordinate(entity, 2);
            (ties.special[index] ? special : all).add(entity, x, frame.coordinate(entity, 1), z, 1);
            if (ties.special[index]) {
                greatestWeight = Math.max(greatestWeight, ties.weights[index]);
            } else if (isDue(entity, frame.number)) {
                due.add(entity, x, z);
            }
        }
    }

    public boolean isDue(long entity, long frame) {
        return waited(entity, frame) == 0;
    }

    /** The first frame after this one in which it is an entity's turn. */
    public long nextTurn(long entity, long frame) {
        return frame + interval - waited(entity, frame);
    }

    /** The frames since an entity's last turn. Many processors take four times as long to divide a long as an int. */
    private int waited(long entity, long frame) {
        long sum = frame + (spread ? Entities.index(entity) : 0);
        return sum == (int) sum ? (int) sum % interval : (int) (sum % interval);
    }
}
