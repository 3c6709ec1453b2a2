package dev.tactus.net.internal.frame;

import dev.tactus.ecs.data.Entities;
import dev.tactus.net.model.Recipients;
import org.joml.Vector2d;

/** Who a client is, as far as that decides what it is sent. */
public final class ClientIdentity {
    /** Where its entity is, or last was. */
    public final float[] place = new float[3];

    public long entity;

    /** 0 for a client that has none. */
    private final long subject;

    /** It stays that of the last entity while the client has none. */
    private int team;

    public ClientIdentity(long entity, long subject) {
        this.entity = entity;
        this.subject = subject;
    }

    public void follow(ReplicationFrame frame) {
        if (!frame.holds(entity)) return;
        team = frame.ties.teams[Entities.index(entity)];
        if (frame.isPlaced(entity)) {
            System.arraycopy(frame.places.metres, 3 * Entities.index(entity), place, 0, place.length);
        }
    }

    public boolean isWithin(double range, float x, float z) {
        return Vector2d.lengthSquared((double) x - place[0], (double) z - place[2]) <= range * range;
    }

    /** Whether it gets what another client says to some. */
    public boolean hears(ClientIdentity speaker, Recipients to, float range) {
        return to == Recipients.NEAR
                ? isWithin(range, speaker.place[0], speaker.place[2])
                : clearance(speaker.entity, speaker.subject, speaker.team).allows(Clearance.of(to));
    }

    Clearance clearance(long holder, long itsSubject, int itsTeam) {
        if ((holder != Entities.NONE && holder == entity) || (itsSubject != 0 && itsSubject == subject)) {
            return Clearance.OWNER;
        }
        return itsTeam != 0 && itsTeam == team ? Clearance.TEAM : Clearance.ANYONE;
    }
}
