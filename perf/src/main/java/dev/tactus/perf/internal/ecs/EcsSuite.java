package dev.tactus.perf.internal.ecs;

import dev.tactus.perf.internal.work.Case;
import java.util.List;

/** The cases of {@code bench ecs}. */
public final class EcsSuite {
    private EcsSuite() {}

    public static List<Case> cases() {
        Case.Peer dominion =
                new Case.Peer("dominion", () -> DominionMovers.onOwnEngine().churned());
        Case.Peer artemis = new Case.Peer("artemis", () -> new ArtemisMovers().churned());
        Case.Peer arrays = new Case.Peer("arrays", () -> new ArrayMovers().churned());
        return List.of(
                new Case(
                        "iterate",
                        Movers.COUNT,
                        () -> new TactusMovers().churned(),
                        List.of(dominion, artemis, arrays)),
                new Case(
                        "dominion-api",
                        Movers.COUNT,
                        () -> DominionMovers.onTactus().churned(),
                        List.of(dominion)),
                new Case("snapshot", Movers.COUNT, Rollback::new, List.of(new Case.Peer("arraycopy", ByteCopy::new))));
    }
}
