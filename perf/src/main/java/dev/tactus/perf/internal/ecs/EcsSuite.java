package dev.tactus.perf.internal.ecs;

import dev.tactus.perf.internal.work.Case;
import java.util.List;
import java.util.stream.Stream;

/** The cases of {@code bench ecs}. */
public final class EcsSuite {
    private EcsSuite() {}

    public static List<Case> cases() {
        Case.Peer dominion =
                new Case.Peer("dominion", () -> DominionMovers.onOwnEngine().churned());
        return List.of(
                iterate(
                        "iterate",
                        Movers.COUNT,
                        1,
                        dominion,
                        new Case.Peer("artemis", () -> new ArtemisMovers().churned())),
                iterate("iterate-1m", 1_000_000, 1),
                iterate("iterate-64", Movers.COUNT, 64, new Case.Peer("arrays-64", () -> {
                    ArrayMovers whole = new ArrayMovers(Movers.COUNT);
                    whole.churned();
                    return new SplitMovers(whole, 64);
                })),
                chore("create", Chore.Kind.CREATE),
                chore("destroy", Chore.Kind.DESTROY),
                chore("add-remove", Chore.Kind.ADD_REMOVE),
                chore("get", Chore.Kind.GET),
                new Case(
                        "dominion-api",
                        Movers.COUNT,
                        () -> DominionMovers.onTactus().churned(),
                        List.of(dominion)),
                new Case("snapshot", Movers.COUNT, Rollback::new, List.of(new Case.Peer("arraycopy", ByteCopy::new))));
    }

    private static Case iterate(String name, int count, int archetypes, Case.Peer... engines) {
        Case.Peer arrays = new Case.Peer("arrays", () -> new ArrayMovers(count).churned());
        return new Case(
                name,
                count,
                () -> new TactusMovers(count, archetypes).churned(),
                Stream.concat(Stream.of(engines), Stream.of(arrays)).toList());
    }

    private static Case chore(String name, Chore.Kind kind) {
        return new Case(
                name,
                Herd.COUNT,
                () -> new Chore(kind, new TactusHerd()),
                List.of(
                        new Case.Peer("dominion", () -> new Chore(kind, new DominionHerd())),
                        new Case.Peer("artemis", () -> new Chore(kind, new ArtemisHerd()))));
    }
}
