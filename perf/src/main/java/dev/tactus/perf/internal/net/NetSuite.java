package dev.tactus.perf.internal.net;

import dev.tactus.perf.internal.work.Case;
import java.util.List;

/** Selection alone, and all of a server's work for a client but the transport. An operation is one client in one tick. */
public final class NetSuite {
    private NetSuite() {}

    public static List<Case> cases() {
        return List.of(
                new Case(
                        "select",
                        Horde.VIEWERS,
                        IndexedSelection::new,
                        List.of(new Case.Peer("scan", ScannedSelection::new))),
                new Case(
                        "clients",
                        Horde.VIEWERS,
                        () -> new Clients(Horde.INTERVAL),
                        List.of(new Case.Peer("every-tick", () -> new Clients(1)))));
    }
}
