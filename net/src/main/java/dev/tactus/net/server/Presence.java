package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.net.model.Joined;
import dev.tactus.net.model.Left;

/** Tells a world who has joined and who has left, as inputs. */
final class Presence {
    private final World world;
    private final SharedReplication shared;
    private boolean announces;

    Presence(World world, SharedReplication shared, boolean announces) {
        this.world = world;
        this.shared = shared;
        this.announces = announces;
    }

    /** A restored world believes those to be there who were when it was saved. */
    void catchUp() {
        if (!announces || shared.knowsWhoIsThere) return;
        shared.knowsWhoIsThere = true;
        if (!world.has(Roster.RESOURCE)) return;
        Roster roster = world.read(Roster.RESOURCE);
        for (int i = 0; i < roster.size(); i++) {
            if (!isThere(roster.subject(i))) stageLeave(roster.entity(i), roster.subject(i), roster.role(i));
        }
        for (int i = 0; i < shared.joined.size(); i++) {
            if (roster.find(shared.joined.get(i).subjectId) < 0) stageJoin(shared.joined.get(i));
        }
    }

    void joined(Peer peer) {
        if (!announces) return;
        shared.joined.add(peer);
        stageJoin(peer);
    }

    /** Before the catching up, the difference that this makes is found by that. */
    void left(Peer peer) {
        if (!shared.joined.remove(peer) || !announces || !shared.knowsWhoIsThere) return;
        try {
            stageLeave(peer.entity(), peer.subjectId, peer.role.ordinal());
        } catch (IllegalStateException worldClosedFirst) {
            announces = false;
        }
    }

    private boolean isThere(long subject) {
        for (int i = 0; i < shared.joined.size(); i++) {
            if (shared.joined.get(i).subjectId == subject) return true;
        }
        return false;
    }

    private void stageJoin(Peer peer) {
        world.stage(Joined.TYPE)
                .set(Joined.ENTITY, peer.entity())
                .set(Joined.SUBJECT, peer.subjectId)
                .set(Joined.ROLE, peer.role.ordinal());
    }

    private void stageLeave(long entity, long subject, int role) {
        world.stage(Left.TYPE)
                .set(Left.ENTITY, entity)
                .set(Left.SUBJECT, subject)
                .set(Left.ROLE, role);
    }
}
