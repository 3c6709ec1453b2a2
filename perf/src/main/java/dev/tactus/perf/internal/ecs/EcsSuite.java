package dev.tactus.perf.internal.ecs;

import dev.tactus.perf.internal.work.Case;
import java.util.List;

/** The cases of {@code bench ecs}. */
public final class EcsSuite {
    private EcsSuite() {}

    public static List<Case> cases() {
        return List.of(new Case(
                "iterate",
                Movers.COUNT,
                () -> new TactusMovers().churned(),
                List.of(
                        new Case.Peer("dominion", () -> new DominionMovers().churned()),
                        new Case.Peer("artemis", () -> new ArtemisMovers().churned()),
                        new Case.Peer("arrays", () -> new ArrayMovers().churned()))));
    }
}
