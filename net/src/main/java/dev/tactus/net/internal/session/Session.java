package dev.tactus.net.internal.session;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.net.internal.frame.Clearance;
import dev.tactus.net.internal.frame.ClientIdentity;
import dev.tactus.net.internal.frame.Ownerships;
import dev.tactus.net.internal.frame.ReplicationFrame;
import dev.tactus.net.internal.frame.Selection;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.model.ClientStats;
import dev.tactus.net.model.Role;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** What one client knows, and its datagram of each tick: its own entity, leaves, the nearest, and then those that have waited longest. */
@SuppressWarnings("NullAway.Init") // write(...) sets the workbench and its frame.
public final class Session {
    /** For a client that has sent no input for a tick. */
    public static final long NO_LEAD = Long.MIN_VALUE;

    public static final long MOST_FRAMES = Integer.MAX_VALUE;

    /** Of a datagram, the shares after which leaves and the high tier give way, so that nothing starves. */
    private static final float LEAVES = 0.25f;

    private static final float HIGH = 0.75f;

    /** An update that takes more than this share goes by the reliable stream, since it would seldom find room. So many can be under way. */
    private static final float LARGE = 0.25f;

    private static final int MOST_IN_BULK = 16;
    private static final int SLOT_BITS = 16;

    /** It differs from every rule, so all in range is looked at again. */
    private static final int NO_RULE = -1;

    public final ClientIdentity onlooker;
    public final Outgoing outgoing = new Outgoing();
    public final SessionTraffic traffic = new SessionTraffic();

    /** The number of the last input message that the world was given. */
    public long lastInput;
    /** For how many ticks beyond the next the client's inputs have come. */
    public long lead = NO_LEAD;

    private final AckHistory history = new AckHistory();
    private final EntitySlots slots;
    private final BitWriter out = outgoing.state;

    /** The slots of the latest datagram. It starts with so many high ones. */
    private final IntArrayList sent;

    private int sentHigh;

    private SessionScratch bench;
    private ReplicationFrame frame;
    private int rule = NO_RULE;
    private int inBulk;
    /** Whether the last datagram left some that were due. */
    private boolean isBehind;

    /** It lasts for {@link #MOST_FRAMES} after this frame. */
    public Session(long viewer, long subject, int maxKnown, long frame) {
        onlooker = new ClientIdentity(viewer, subject);
        slots = new EntitySlots(maxKnown, frame, history);
        sent = new IntArrayList(maxKnown);
    }

    /** The client's own entity, or {@link Entities#NONE}. */
    public long viewer() {
        return onlooker.entity;
    }

    /** With {@link Entities#NONE}, the client goes on seeing from where it last was. */
    public void viewFrom(long entity) {
        onlooker.entity = entity;
        rule = NO_RULE;
    }

    public void acknowledge(int sequence, long earlier) {
        history.acknowledge(sequence, earlier);
    }

    public void acknowledgeBulk(int slot) {
        if (!slots.noteBulkTaken(slot)) throw new ProtocolException("no large update was under way");
        inBulk--;
        slots.setDue(slot, frame.number + 1);
    }

    /** How many entities the latest datagram has. */
    public int sentCount() {
        return sent.size();
    }

    public long sent(int number) {
        return slots.entity(sent.getInt(number));
    }

    /** In ticks, or NaN. */
    public double roundTrip() {
        return history.roundTrip;
    }

    /** A row of the viewer's table: the entity, kB/s, known entities, the round trip in ms, and the loss in per cent. */
    public void describe(Canvas.Values row, int ticksPerSecond) {
        row.entity(viewer())
                .number(traffic.recentBytes * ticksPerSecond / 1000)
                .number(slots.known())
                .number(1000 * history.roundTrip / ticksPerSecond)
                .number(100 * history.loss());
    }

    public ClientStats stats(Role role, int ticksPerSecond) {
        return new ClientStats(
                viewer(),
                role,
                traffic.datagrams,
                traffic.bytes,
                traffic.payloadBytes(),
                traffic.peakBytes,
                traffic.highUpdates,
                traffic.lowUpdates,
                traffic.leaves,
                slots.known(),
                history.roundTrip / ticksPerSecond,
                history.loss());
    }

    /** Reads a word of each array that {@link #write} will need. Java has no prefetch, but loads without branches wait for their cache misses together. */
    long touch(long next) {
        return slots.touch(next)
                + history.touch(next)
                + outgoing.touch()
                + sent.elements()[0]
                + (long) onlooker.place[0]
                + traffic.bytes;
    }

    /** Leaves this tick's messages in {@link #outgoing}. */
    public void write(SessionScratch workbench) {
        bench = workbench;
        frame = workbench.frame;
        bench.begin();
        bench.selection.make(onlooker, frame, review());
        int waiting = collectDue();
        int own = frame.holds(viewer()) ? admitNow(viewer(), 0) : -1;
        waiting = admit(waiting);
        begin();
        int header = out.position();
        if (own >= 0) send(own, true);
        sendLeaves();
        sendHigh(HIGH);
        sentHigh = sent.size();
        sendOldest(waiting);
        sendHigh(1);
        postpone(waiting);
        traffic.payloadBits += out.position() - header;
        Protocol.writeKind(out, Protocol.END);
        out.flag(own >= 0 && slots.wasSentIn(own, frame.number));
        if (outgoing.bulk.position() > 0) Protocol.writeKind(outgoing.bulk, Protocol.END);
        outgoing.writeEvents(onlooker, bench);
        traffic.count(outgoing);
    }

    /** Dismisses what is gone. Returns whether all in range must be looked at again, as after a jump of the viewer. */
    private boolean review() {
        boolean afresh = rule != bench.interest.version
                || frame.number != history.latest + 1
                || (frame.holds(viewer()) && frame.places.jumped(Entities.index(viewer())) == frame.number);
        for (int slot = 0; afresh && slot < slots.top(); slot++) slots.setDue(slot, frame.number);
        rule = bench.interest.version;
        slots.freeThoseThatHaveLeft();
        for (int i = 0; i < frame.gone.size(); i++) {
            int slot = slots.find(frame.gone.getLong(i));
            if (slot >= 0) slots.dismiss(slot, frame.number);
        }
        onlooker.follow(frame);
        return afresh;
    }

    /** Queues the slots whose turn has come, and dismisses those of them that are no longer relevant. Returns how many it has queued. */
    private int collectDue() {
        int count = slots.wheel.take(frame.number, slots.top(), bench.queue);
        // Loops without branches wait for all of their cache misses at once.
        for (int i = 0; i < count; i++) bench.queued[i] = slots.entity((int) bench.queue[i]);
        for (int i = 0; i < sentHigh; i++) bench.note(sent(i), sent.getInt(i));
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int slot = (int) bench.queue[i];
            if (!slots.isKnown(slot)) continue;
            int wait = slots.dueIn(slot, frame.number);
            if (wait > 0) {
                slots.wheel.add(slot, frame.number + wait);
            } else if (keeps(bench.queued[i])) {
                bench.note(bench.queued[i], slot);
                bench.queue[kept++] = (long) wait << SLOT_BITS | slot;
            } else {
                slots.dismiss(slot, frame.number);
            }
        }
        return kept;
    }

    private boolean keeps(long entity) {
        Ownerships ties = frame.ties;
        int index = Entities.index(entity);
        if (entity == viewer()) return true;
        if (!frame.holds(entity) || !ties.shows(onlooker, entity)) return false;
        if (ties.special[index] && ties.always[index]) return true;
        if (ties.carriers[index] != Entities.NONE) return slots.find(ties.carriers[index]) >= 0;
        return onlooker.isWithin(
                        (double) bench.interest.keepRadius * (ties.special[index] ? ties.weights[index] : 1),
                        frame.coordinate(entity, 0),
                        frame.coordinate(entity, 2))
                || bench.selection.high.contains(entity);
    }

    /** Far entities leave some slots to the near ones. Returns how many are queued now, with the longest wait first. */
    private int admit(int queued) {
        Selection selection = bench.selection;
        for (int i = 0; i < selection.high.size(); i++) {
            int slot = admitNow(selection.high.getLong(i), 1);
            if (slot >= 0) bench.high.add(slot);
        }
        int count = queued;
        for (int i = 0; i < selection.low.size(); i++) {
            long entity = selection.low.getLong(i);
            int slot = find(entity) >= 0 ? -1 : slots.admit(entity, frame.number, slots.capacity / 8);
            if (slot >= 0) bench.queue[count++] = slot;
        }
        if (isBehind) LongArrays.quickSort(bench.queue, 0, count);
        return count;
    }

    private int find(long entity) {
        int likely = bench.slotOf(entity);
        return slots.isKnown(likely) && slots.entity(likely) == entity ? likely : slots.find(entity);
    }

    private int admitNow(long entity, int reserve) {
        int known = find(entity);
        int slot = known >= 0 ? known : slots.admit(entity, frame.number, reserve);
        if (slot >= 0) bench.urgent.set(slot);
        return slot;
    }

    private void begin() {
        outgoing.clear();
        sent.clear();
        history.begin(frame.number);
        bench.encoder.aim(onlooker.place, slots.top());
        out.flag(false);
        bench.encoder.time(out);
        out.unsigned(lastInput);
        out.flag(lead != NO_LEAD);
        if (lead != NO_LEAD) out.signed(lead);
        bench.encoder.scales(out);
    }

    /** Where not all fit, they take turns. */
    private void sendLeaves() {
        int count = slots.leaving.size();
        int limit = out.position() + (int) (LEAVES * bench.room);
        for (int i = 0; i < count && out.position() < limit; i++) {
            int slot = slots.leaving.getInt((int) (traffic.leaves++ % count));
            if (slots.isInBulk(slot)) continue;
            bench.encoder.leave(out, slot, slots.dismissedIn(slot));
            slots.noteSent(slot, frame.number);
        }
    }

    private void sendHigh(float share) {
        for (int i = 0; i < bench.high.size() && hasRoom(share); i++) {
            if (bench.urgent.get(bench.high.getInt(i))) send(bench.high.getInt(i), true);
        }
    }

    private void sendOldest(int count) {
        for (int i = 0; i < count && hasRoom(1); i++) {
            int slot = (char) bench.queue[i];
            send(slot, bench.urgent.get(slot));
        }
    }

    private void postpone(int count) {
        isBehind = false;
        for (int i = 0; i < count; i++) postponeIfDue((char) bench.queue[i]);
        for (int slot = bench.urgent.nextSetBit(0); slot >= 0; slot = bench.urgent.nextSetBit(slot + 1)) {
            postponeIfDue(slot);
        }
    }

    private void postponeIfDue(int slot) {
        if (slots.dueIn(slot, frame.number) > 0) return;
        slots.wheel.add(slot, frame.number + 1);
        isBehind = true;
    }

    private boolean hasRoom(float share) {
        return out.position() + Integer.SIZE <= share * bench.room;
    }

    /** What does not fit stays due. What an entity carries goes in the same datagram, so that a client draws the two from the same ticks. */
    private void send(int slot, boolean high) {
        if (slots.wasSentIn(slot, frame.number) || slots.isInBulk(slot) || !encode(slot, high)) return;
        long entity = slots.entity(slot);
        bench.urgent.clear(slot);
        long turn = bench.interest.nextTurn(entity, frame.number);
        if (slots.dueIn(slot, turn) != 0) slots.setDue(slot, turn);
        for (int child = frame.ties.firstChild[Entities.index(entity)];
                child != 0;
                child = frame.ties.nextSibling[child]) {
            long carried = frame.entityOf(child);
            if (!frame.ties.shows(onlooker, carried)) continue;
            int known = slots.find(carried);
            int its = known >= 0 ? known : slots.admit(carried, frame.number, 1);
            if (its >= 0 && bench.encoder.reaches(its) && hasRoom(1)) send(its, high);
            if (its >= 0 && slots.wasSentIn(its, frame.number)) {
                slots.setDue(its, turn + 1);
            } else if (its >= 0) {
                postponeIfDue(its);
            }
        }
    }

    /** Returns false if it has to wait. */
    private boolean encode(int slot, boolean high) {
        int before = out.position();
        update(out, slot);
        int bits = out.position() - before;
        if (out.position() > bench.room || bits > LARGE * bench.room) {
            out.rewind(before);
            return bits > LARGE * bench.room && sendInBulk(slot);
        }
        slots.noteSent(slot, frame.number);
        if (bits == 0) return true;
        sent.add(slot);
        if (high) traffic.highUpdates++;
        else traffic.lowUpdates++;
        return true;
    }

    private boolean sendInBulk(int slot) {
        if (inBulk == MOST_IN_BULK) return false;
        if (outgoing.bulk.position() == 0) {
            bench.encoder.time(outgoing.bulk);
            bench.encoder.scales(outgoing.bulk);
        }
        update(outgoing.bulk, slot);
        slots.noteBulk(slot, frame.number);
        inBulk++;
        return true;
    }

    private void update(BitWriter to, int slot) {
        long entity = slots.entity(slot);
        Clearance clearance = frame.hasSecrets ? frame.ties.clearance(onlooker, entity) : Clearance.ANYONE;
        bench.encoder.update(
                to, slot, entity, slots.acked(slot), clearance, slots.noteClearance(slot, clearance, frame.number));
    }
}
