package dev.tactus.net.server;

import dev.tactus.ecs.World;
import it.unimi.dsi.fastutil.longs.Long2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.LongIterator;
import java.util.List;

/** Who gave each entity its last held input, such as a direction to run in. To let go, the world gets that input with its defaults, so a recording has it. */
final class HeldInputs {
    private final World world;
    private final List<Holders> kinds;

    /** The peer for each entity. */
    private record Holders(InputKind kind, Long2IntMap peers) {}

    HeldInputs(World world, List<InputKind> all) {
        this.world = world;
        kinds = all.stream()
                .filter(InputKind::held)
                .map(kind -> new Holders(kind, new Long2IntLinkedOpenHashMap()))
                .toList();
    }

    void note(ClientInput input, Peer peer) {
        for (int i = 0; i < kinds.size(); i++) {
            if (kinds.get(i).kind.index() == input.kind.index()) {
                kinds.get(i).peers.put(input.target(), peer.id);
            }
        }
    }

    /** Lets go of all that a peer holds. */
    void release(Peer peer) {
        for (Holders holders : kinds) {
            for (LongIterator entities = holders.peers.keySet().iterator(); entities.hasNext(); ) {
                long entity = entities.nextLong();
                if (holders.peers.get(entity) == peer.id) {
                    entities.remove();
                    rest(holders.kind, entity);
                }
            }
        }
    }

    /** Lets go of whatever an entity may hold. */
    void rest(long entity) {
        for (int i = 0; i < kinds.size(); i++) {
            rest(kinds.get(i).kind, entity);
        }
    }

    /** After a restore, the handles may stand for other entities. */
    void forget() {
        for (int i = 0; i < kinds.size(); i++) {
            kinds.get(i).peers.clear();
        }
    }

    private void rest(InputKind kind, long entity) {
        if (world.isAlive(entity)) {
            world.stage(kind.type()).set(kind.target(), entity);
        }
    }
}
