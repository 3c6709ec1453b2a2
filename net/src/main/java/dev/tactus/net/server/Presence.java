package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.net.model.Joined;
import dev.tactus.net.model.Left;

/** Tells a world who has joined and who has left, as inputs. */
final class Presence {
    private final World world;
    private boolean announces;

    Presence(World world, boolean announces) {
        this.world = world;
        this.announces = announces;
    }

    void joined(Peer peer) {
        if (announces) {
            world.stage(Joined.TYPE)
                    .set(Joined.ENTITY, peer.entity())
                    .set(Joined.SUBJECT, peer.subjectId)
                    .set(Joined.ROLE, peer.role.ordinal());
        }
    }

    void left(Peer peer) {
        if (!announces) return;
        try {
            world.stage(Left.TYPE)
                    .set(Left.ENTITY, peer.entity())
                    .set(Left.SUBJECT, peer.subjectId)
                    .set(Left.ROLE, peer.role.ordinal());
        } catch (IllegalStateException worldClosedFirst) {
            announces = false;
        }
    }
}
