package dev.tactus.net.internal.session;

import dev.tactus.components.neighbours.NeighbourIndex;
import dev.tactus.components.neighbours.NeighbourSettings;
import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.ecs.data.Entities;

/**
 * Selects what a viewer is to be sent in this tick. Only the entities whose turn it is can be in the low tier, so those get an index of their own, and a
 * viewer never looks at the rest.
 */
public final class Interest {
    /** Of the last {@link #select}, nearest first. The low ones may include high ones, and the viewer. */
    public final Neighbours near;

    public final Neighbours low;

    int maxHigh;
    float highRadius;
    float lowRadius;

    /** How far off a known entity stays known. */
    float keepRadius;

    /** It changes with the rule. */
    int version;

    private final float slack;
    private final NeighbourIndex all;
    private final NeighbourIndex due;
    private int interval = 1;
    private boolean spread;

    /** A known entity stays so out to {@code slack} times the low radius. */
    public Interest(int capacity, int maxKnown, float slack) {
        this(
                new NeighbourIndex(NeighbourSettings.TYPE.defaults(), capacity),
                new NeighbourIndex(new NeighbourSettings(32, 0, 0), capacity),
                maxKnown,
                slack);
    }

    private Interest(NeighbourIndex all, NeighbourIndex due, int maxKnown, float slack) {
        this.slack = slack;
        this.all = all;
        this.due = due;
        near = new Neighbours(maxKnown);
        low = new Neighbours(maxKnown);
    }

    /** One in which every entity is always due. It needs no {@link #index} call, since it shares this one's. */
    public Interest ofEverything() {
        return new Interest(all, all, near.capacity(), 1);
    }

    public void setRule(int most, float high, float far, int ticks, boolean takeTurns) {
        int capped = Math.min(most, near.capacity() / 2);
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
        for (int i = 0; i < frame.count(); i++) {
            long entity = frame.entityAt(i);
            all.add(entity, frame.coordinate(entity, 0), frame.coordinate(entity, 2));
            if (isDue(entity, frame.number)) {
                due.add(entity, frame.coordinate(entity, 0), frame.coordinate(entity, 2));
            }
        }
        all.build();
        due.build();
    }

    /** With {@code everything}, it is every entity's turn, as for a client that has just joined. */
    public void select(long viewer, float x, float z, boolean everything) {
        all.nearest(x, z, Math.max(1, maxHigh), maxHigh > 0 ? highRadius : -1, viewer, near);
        (everything ? all : due).within(x, z, lowRadius, viewer, low);
    }

    public boolean isDue(long entity, long frame) {
        return waited(entity, frame) == 0;
    }

    /** The first frame after this one in which it is an entity's turn. */
    long nextTurn(long entity, long frame) {
        return frame + interval - waited(entity, frame);
    }

    /** The frames since an entity's last turn. Many processors take four times as long to divide a long as an int. */
    private int waited(long entity, long frame) {
        long sum = frame + (spread ? Entities.index(entity) : 0);
        return sum == (int) sum ? (int) sum % interval : (int) (sum % interval);
    }
}
