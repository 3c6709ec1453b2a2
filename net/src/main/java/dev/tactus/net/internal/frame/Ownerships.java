package dev.tactus.net.internal.frame;

import dev.tactus.components.motion.Position;
import dev.tactus.components.perception.Team;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Relevance;
import dev.tactus.net.model.Viewer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Whose each networked entity is, who carries it and how relevant it is, by the index of its handle. */
public final class Ownerships {
    /** A longer chain of carriers is cut there, so that clients get its rest as separate entities. */
    static final int DEEPEST = 32;

    private static final Recipients[] RECIPIENTS = Recipients.values();

    /** Whether it has a {@link Relevance}, or is past the cut in a chain. If not, the next three do not count. */
    public boolean[] special = {};

    public boolean[] always = {};
    public float[] weights = {};
    Clearance[] needs = {};

    /** Its carrier if that is networked, and the frame in which that last changed. */
    public long[] carriers = {};

    public long[] carrierChanges = {};

    /** The indexes of what each carries, as a list that ends with 0. */
    public int[] firstChild = {};

    public int[] nextSibling = {};

    /** The character that it is or that carries it, the subject of that, and its team. */
    long[] holders = {};

    long[] subjects = {};
    int[] teams = {};

    /** Its networked carrier, also where the chain is cut.*/
    private long[] attachedTo = {};

    private final IntArrayList attached = new IntArrayList();

    void grow(int capacity) {
        special = Arrays.copyOf(special, capacity);
        always = Arrays.copyOf(always, capacity);
        weights = Arrays.copyOf(weights, capacity);
        needs = Arrays.copyOf(needs, capacity);
        carriers = Arrays.copyOf(carriers, capacity);
        carrierChanges = Arrays.copyOf(carrierChanges, capacity);
        firstChild = Arrays.copyOf(firstChild, capacity);
        nextSibling = Arrays.copyOf(nextSibling, capacity);
        holders = Arrays.copyOf(holders, capacity);
        subjects = Arrays.copyOf(subjects, capacity);
        teams = Arrays.copyOf(teams, capacity);
        attachedTo = Arrays.copyOf(attachedTo, capacity);
        attached.ensureCapacity(capacity);
    }

    public Clearance clearance(ClientIdentity onlooker, long entity) {
        int index = Entities.index(entity);
        return entity == onlooker.entity
                ? Clearance.SEAT
                : onlooker.clearance(holders[index], subjects[index], teams[index]);
    }

    /** What is carried would give a hidden carrier away. No chain is longer than the entities are many, unless a host has made it a cycle. */
    public boolean shows(ClientIdentity onlooker, long entity) {
        long each = entity;
        for (int depth = 0; each != Entities.NONE && depth < attachedTo.length; depth++) {
            int index = Entities.index(each);
            if (special[index] && !clearance(onlooker, each).allows(needs[index])) return false;
            each = attachedTo[index];
        }
        return true;
    }

    static boolean holdsCharacters(Rows rows) {
        return rows.has(Viewer.TYPE) || rows.has(Owner.TYPE);
    }

    /** Of the rows whose entities the frame holds. */
    void read(Rows rows, ReplicationFrame frame) {
        long[] entities = rows.entities();
        boolean characters = holdsCharacters(rows);
        boolean relevant = rows.has(Relevance.TYPE);
        long[] owners = rows.has(Owner.TYPE) ? rows.read(Owner.SUBJECT) : null;
        int[] names = rows.has(Team.TYPE) ? rows.read(Team.NAME) : null;
        long[] parents = rows.has(Attachment.TYPE) ? rows.read(Attachment.CARRIER) : null;
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            if (!frame.holds(entities[row])) continue;
            int index = Entities.index(entities[row]);
            holders[index] = characters ? entities[row] : Entities.NONE;
            subjects[index] = owners == null ? 0 : owners[row];
            teams[index] = names == null ? 0 : names[row];
            firstChild[index] = 0;
            special[index] = relevant;
            if (relevant) readRelevance(rows, row, index);
            attachedTo[index] = parents == null ? Entities.NONE : parents[row];
            if (attachedTo[index] != Entities.NONE || carriers[index] != Entities.NONE) attached.add(index);
        }
    }

    /** Once all entities have been read. */
    void link(ReplicationFrame frame) {
        for (int i = 0; i < attached.size(); i++) {
            int index = attached.getInt(i);
            if (!frame.holds(attachedTo[index])) attachedTo[index] = Entities.NONE;
            long carrier = inherit(index, frame) ? attachedTo[index] : Entities.NONE;
            if (carriers[index] != carrier) carrierChanges[index] = frame.noteChange(index);
            carriers[index] = carrier;
            if (carrier != attachedTo[index] && !special[index]) makeSpecial(index);
            if (carrier == Entities.NONE) continue;
            nextSibling[index] = firstChild[Entities.index(carrier)];
            firstChild[Entities.index(carrier)] = index;
        }
        attached.clear();
    }

    /** Only for special entities does a selection ask whether a carrier is hidden. */
    private void makeSpecial(int index) {
        special[index] = true;
        needs[index] = Clearance.ANYONE;
        always[index] = false;
        weights[index] = 1;
    }

    private void readRelevance(Rows rows, int row, int index) {
        needs[index] = Clearance.of(RECIPIENTS[rows.read(Relevance.TO)[row]]);
        always[index] = rows.read(Relevance.ALWAYS)[row] || !rows.has(Position.TYPE);
        weights[index] = rows.read(Relevance.WEIGHT)[row];
    }

    /** A passenger stays their own, whoever's the cart is. Returns whether the entity counts as carried. */
    private boolean inherit(int index, ReplicationFrame frame) {
        int depth = 0;
        for (long carrier = attachedTo[index];
                frame.holds(carrier) && depth <= DEEPEST;
                carrier = attachedTo[Entities.index(carrier)], depth++) {
            if (holders[index] != Entities.NONE) continue;
            holders[index] = holders[Entities.index(carrier)];
            subjects[index] = subjects[Entities.index(carrier)];
            if (teams[index] == 0 || holders[index] != Entities.NONE) teams[index] = teams[Entities.index(carrier)];
        }
        return depth > 0 && depth <= DEEPEST;
    }
}
