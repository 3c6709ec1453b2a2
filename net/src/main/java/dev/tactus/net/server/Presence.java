package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.net.model.Joined;
import dev.tactus.net.model.Left;
import java.util.List;
import java.util.stream.IntStream;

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
        Roster roster = world.read(Roster.RESOURCE);
        List<Left> believed =
                IntStream.range(0, roster.size()).mapToObj(roster::leaveOf).toList();
        List<Peer> there = shared.servers.stream()
                .filter(server -> server.presence.announces)
                .flatMap(server -> server.peers.stream())
                .filter(peer -> peer.session != null)
                .toList();
        believed.stream()
                .filter(entry -> there.stream().noneMatch(peer -> peer.subjectId == entry.subject()))
                .forEach(this::stage);
        there.stream()
                .filter(peer -> believed.stream().noneMatch(entry -> peer.subjectId == entry.subject()))
                .forEach(this::joined);
    }

    void joined(Peer peer) {
        if (announces) {
            world.stage(Joined.TYPE)
                    .set(Joined.ENTITY, peer.entity())
                    .set(Joined.SUBJECT, peer.subjectId)
                    .set(Joined.ROLE, peer.role.ordinal());
        }
    }

    /** Before the catching up, the difference that this makes is found by that. */
    void left(Peer peer) {
        if (!announces || !shared.knowsWhoIsThere) return;
        try {
            stage(new Left(peer.entity(), peer.subjectId, peer.role));
        } catch (IllegalStateException worldClosedFirst) {
            announces = false;
        }
    }

    private void stage(Left left) {
        world.stage(Left.TYPE)
                .set(Left.ENTITY, left.entity())
                .set(Left.SUBJECT, left.subject())
                .set(Left.ROLE, left.role().ordinal());
    }
}
