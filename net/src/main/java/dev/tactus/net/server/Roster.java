package dev.tactus.net.server;

import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.net.model.Joined;
import dev.tactus.net.model.Left;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** Who has joined and not left, as far as the world has been told. It is state, so that a restore cannot leave a join without its leave. */
final class Roster implements State {
    static final Resource<Roster> RESOURCE = Resource.workingState("tactus.roster", Roster.class);

    /** A subject, its entity and its role. */
    private static final int WIDTH = 3;

    private final LongArrayList entries;

    Roster(int mostClients) {
        entries = new LongArrayList(WIDTH * mostClients);
    }

    int size() {
        return entries.size() / WIDTH;
    }

    long subject(int number) {
        return entries.getLong(number * WIDTH);
    }

    long entity(int number) {
        return entries.getLong(number * WIDTH + 1);
    }

    int role(int number) {
        return (int) entries.getLong(number * WIDTH + 2);
    }

    /** It is -1 for one that is not there. */
    int find(long subject) {
        for (int number = 0; number < size(); number++) {
            if (subject(number) == subject) return number;
        }
        return -1;
    }

    /** A subject can both join and leave in one tick, in either order. */
    void update(Tick tick) {
        Events joins = tick.events(Joined.TYPE);
        for (int i = 0; i < joins.size(); i++) {
            entries.add(joins.read(Joined.SUBJECT)[i]);
            entries.add(joins.read(Joined.ENTITY)[i]);
            entries.add(joins.read(Joined.ROLE)[i]);
        }
        Events leaves = tick.events(Left.TYPE);
        for (int i = 0; i < leaves.size(); i++) removeOldest(leaves.read(Left.SUBJECT)[i]);
    }

    @Override
    public void save(StateWriter out) {
        out.writeInt(entries.size());
        out.write(entries.elements(), 0, entries.size());
    }

    @Override
    public void load(StateReader in) {
        entries.size(in.readCount());
        in.read(entries.elements(), 0, entries.size());
    }

    private void removeOldest(long subject) {
        int number = find(subject);
        if (number >= 0) entries.removeElements(number * WIDTH, (number + 1) * WIDTH);
    }
}
