package dev.tactus.scenarios.outbreak;

import dev.tactus.components.rewind.ShotEnded;
import dev.tactus.ecs.World;
import dev.tactus.ecs.tick.Events;
import dev.tactus.net.client.ReceivedEvent;
import dev.tactus.net.client.ReplicaListener;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** Holds the results of shots that one client is sent against those that the world had, in their order. */
final class EventAudit implements ReplicaListener {
    /** In seconds: an event that has not come by then is missed. */
    private static final int PATIENCE = 10;

    private static final int RESERVE = 1024;

    private final LongArrayList expected = new LongArrayList(RESERVE);
    private final LongArrayList ticks = new LongArrayList(RESERVE);
    private long faults;

    /** Missed, doubled or out of order. */
    long faults() {
        return faults;
    }

    /** {@code now} counts the ticks that have been played, whatever the world's own. */
    void expect(World world, long now) {
        Events events = world.events(ShotEnded.TYPE);
        for (int i = 0; i < events.size(); i++) {
            expected.add(keyOf(events.read(ShotEnded.SHOOTER)[i], events.read(ShotEnded.NUMBER)[i]));
            ticks.add(now);
        }
        while (!ticks.isEmpty() && now - ticks.getLong(0) > (long) PATIENCE * world.ticksPerSecond()) {
            forget(1);
            faults++;
        }
    }

    @Override
    public void received(ReceivedEvent event) {
        if (!event.is(ShotEnded.TYPE)) return;
        int place = expected.indexOf(keyOf(event.get(ShotEnded.SHOOTER), event.get(ShotEnded.NUMBER)));
        faults += place < 0 ? 1 : place;
        forget(place + 1);
    }

    private void forget(int count) {
        expected.removeElements(0, count);
        ticks.removeElements(0, count);
    }

    private static long keyOf(long shooter, int number) {
        return shooter << Integer.SIZE ^ number;
    }
}
