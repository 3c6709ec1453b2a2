package dev.tactus.perf.internal.net;

import dev.tactus.perf.internal.work.BaselineWorkload;
import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.BenchmarkCase.Peer;
import dev.tactus.perf.internal.work.OtherBuild;
import dev.tactus.perf.internal.work.SideBySide;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Selection alone, and all of a server's work for a client but the transport. An operation is one client in one tick. */
public final class NetSuite {
    private NetSuite() {}

    /** {@code baseline} is the runnable jar of another build, or empty. */
    public static List<BenchmarkCase> cases(String baseline) {
        Stream<BenchmarkCase> own = Stream.of(
                new BenchmarkCase(
                        "select",
                        MovingCrowd.VIEWERS,
                        IndexedSelection::new,
                        List.of(new Peer("scan", ScannedSelection::new))),
                new BenchmarkCase(
                        "clients",
                        MovingCrowd.VIEWERS,
                        () -> new Clients(MovingCrowd.INTERVAL),
                        List.of(new Peer("every-tick", () -> new Clients(1)))),
                BenchmarkCase.ofSettings(
                        "threads",
                        MovingCrowd.VIEWERS * ServedCrowd.TICKS,
                        () -> new ServedCrowd(2),
                        new Peer("one-thread", () -> new ServedCrowd(1)),
                        SideBySide.of(() -> new ServedCrowd(1))));
        Optional<BenchmarkCase> compared = OtherBuild.jarOf(baseline)
                .map(jar -> BenchmarkCase.ofSettings(
                        "builds",
                        MovingCrowd.VIEWERS,
                        () -> new Clients(MovingCrowd.INTERVAL),
                        new Peer("baseline", () -> new BaselineWorkload(jar, Clients.class, MovingCrowd.INTERVAL))));
        return Stream.concat(own, compared.stream()).toList();
    }
}
