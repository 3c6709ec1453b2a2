package dev.tactus.perf.internal.ik;

import dev.tactus.perf.internal.work.Case;
import java.util.List;

/** One limb's solver, and a whole biped. */
public final class IkSuite {
    private IkSuite() {}

    public static List<Case> cases() {
        return List.of(
                new Case("limb", Limbs.COUNT, TactusLimbs::new, List.of(new Case.Peer("textbook", TextbookLimbs::new))),
                new Case(
                        "stack",
                        Bipeds.COUNT,
                        () -> new Bipeds(true),
                        List.of(new Case.Peer("clips-only", () -> new Bipeds(false)))));
    }
}
