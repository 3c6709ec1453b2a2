package dev.tactus.perf.internal.ecs;

import dev.tactus.perf.internal.work.BenchmarkCase;
import java.util.List;
import java.util.stream.Stream;

/** The cases of {@code bench ecs}. */
public final class EcsSuite {
    private EcsSuite() {}

    public static List<BenchmarkCase> cases() {
        BenchmarkCase.Peer dominion = new BenchmarkCase.Peer(
                "dominion", () -> DominionMovers.onOwnEngine().churned());
        return List.of(
                iterate(
                        "iterate",
                        Movers.COUNT,
                        1,
                        dominion,
                        new BenchmarkCase.Peer("artemis", () -> new ArtemisMovers().churned())),
                iterate("iterate-1m", 1_000_000, 1),
                iterate("iterate-64", Movers.COUNT, 64, new BenchmarkCase.Peer("arrays-64", () -> {
                    ArrayMovers whole = new ArrayMovers(Movers.COUNT);
                    whole.churned();
                    return new SplitMovers(whole, 64);
                })),
                operation("create", EcsOperation.Kind.CREATE),
                operation("destroy", EcsOperation.Kind.DESTROY),
                operation("add-remove", EcsOperation.Kind.ADD_REMOVE),
                operation("get", EcsOperation.Kind.GET),
                new BenchmarkCase(
                        "dominion-api",
                        Movers.COUNT,
                        () -> DominionMovers.onTactus().churned(),
                        List.of(dominion)),
                new BenchmarkCase(
                        "snapshot",
                        Movers.COUNT,
                        Rollback::new,
                        List.of(new BenchmarkCase.Peer("arraycopy", ByteCopy::new))));
    }

    private static BenchmarkCase iterate(String name, int count, int archetypes, BenchmarkCase.Peer... engines) {
        BenchmarkCase.Peer arrays = new BenchmarkCase.Peer("arrays", () -> new ArrayMovers(count).churned());
        return new BenchmarkCase(
                name,
                count,
                () -> new TactusMovers(count, archetypes).churned(),
                Stream.concat(Stream.of(engines), Stream.of(arrays)).toList());
    }

    private static BenchmarkCase operation(String name, EcsOperation.Kind kind) {
        return new BenchmarkCase(
                name,
                EcsFixture.COUNT,
                () -> new EcsOperation(kind, new TactusFixture()),
                List.of(
                        new BenchmarkCase.Peer("dominion", () -> new EcsOperation(kind, new DominionFixture())),
                        new BenchmarkCase.Peer("artemis", () -> new EcsOperation(kind, new ArtemisFixture()))));
    }
}
