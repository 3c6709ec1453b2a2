package dev.tactus.perf.internal.net;

import dev.tactus.perf.internal.work.BenchmarkCase;
import java.util.List;

/** Selection alone, and all of a server's work for a client but the transport. An operation is one client in one tick. */
public final class NetSuite {
    private NetSuite() {}

    public static List<BenchmarkCase> cases() {
        return List.of(
                new BenchmarkCase(
                        "select",
                        MovingCrowd.VIEWERS,
                        IndexedSelection::new,
                        List.of(new BenchmarkCase.Peer("scan", ScannedSelection::new))),
                new BenchmarkCase(
                        "clients",
                        MovingCrowd.VIEWERS,
                        () -> new Clients(MovingCrowd.INTERVAL),
                        List.of(new BenchmarkCase.Peer("every-tick", () -> new Clients(1)))));
    }
}
