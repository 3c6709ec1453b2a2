package dev.tactus.net.internal.frame;

import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.ecs.data.Entities;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.joml.Vector2f;

/** What one viewer is to be sent in this tick. Each thread has its own, and uses it for one viewer after another. */
public final class Selection {
    /** The nearest first, and then those that are always sent. */
    public final LongArrayList high;

    /** They may include high ones. */
    public final LongArrayList low;

    private final Interest interest;
    private final Neighbours found;

    /** Of the high ones, each over its weight. */
    private final FloatArrayList distances;

    public Selection(Interest interest) {
        this.interest = interest;
        found = new Neighbours(interest.maxKnown);
        high = new LongArrayList(interest.maxKnown);
        low = new LongArrayList(2 * interest.maxKnown);
        distances = new FloatArrayList(interest.maxKnown);
    }

    /** With {@code everything}, it is every entity's turn, as for a client that has just joined. The nearest then come first. */
    public void make(ClientIdentity viewer, ReplicationFrame frame, boolean everything) {
        high.clear();
        low.clear();
        distances.clear();
        float x = viewer.place[0];
        float z = viewer.place[2];
        if (interest.maxHigh > 0) addNearest(viewer);
        if (everything) interest.all.within(x, z, interest.lowRadius, viewer.entity, found);
        else interest.due.withinUnsorted(x, z, interest.lowRadius, viewer.entity, found);
        for (int i = 0; i < found.size(); i++) low.add(found.entity(i));
        if (interest.special.size() > 0) addWeighted(viewer, frame, everything);
        for (int i = 0; i < interest.always.size() && high.size() < interest.maxKnown; i++) {
            if (frame.ties.shows(viewer, interest.always.getLong(i))) high.add(interest.always.getLong(i));
        }
    }

    private void addNearest(ClientIdentity viewer) {
        float[] at = viewer.place;
        if (interest.storeys) {
            interest.all.nearest(at[0], at[1], at[2], interest.maxHigh, interest.highRadius, viewer.entity, found);
        } else interest.all.nearest(at[0], at[2], interest.maxHigh, interest.highRadius, viewer.entity, found);
        for (int i = 0; i < found.size(); i++) {
            high.add(found.entity(i));
            distances.add(found.distance(i));
        }
    }

    private void addWeighted(ClientIdentity viewer, ReplicationFrame frame, boolean everything) {
        interest.special.withinUnsorted(
                viewer.place[0],
                viewer.place[2],
                interest.greatestWeight * Math.max(interest.lowRadius, interest.highRadius),
                viewer.entity,
                found);
        for (int i = 0; i < found.size(); i++) {
            long entity = found.entity(i);
            if (!frame.ties.shows(viewer, entity)) continue;
            float weight = frame.ties.weights[Entities.index(entity)];
            float distance = Vector2f.length(
                            found.distance(i), interest.storeys ? frame.coordinate(entity, 1) - viewer.place[1] : 0)
                    / weight;
            if (distance <= interest.highRadius) rank(entity, distance);
            if (found.distance(i) <= interest.lowRadius * weight
                    && (everything || interest.isDue(entity, frame.number))) {
                low.add(entity);
            }
        }
    }

    private void rank(long entity, float distance) {
        int place = high.size();
        while (place > 0 && distances.getFloat(place - 1) > distance) place--;
        high.add(place, entity);
        distances.add(place, distance);
        if (high.size() <= interest.maxHigh) return;
        high.popLong();
        distances.popFloat();
    }
}
