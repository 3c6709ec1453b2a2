package dev.tactus.perf.internal.ik;

import dev.tactus.perf.internal.work.BenchmarkCase;
import java.util.List;

/** One limb's solver, and a whole biped. */
public final class IkSuite {
    private IkSuite() {}

    public static List<BenchmarkCase> cases() {
        return List.of(
                new BenchmarkCase(
                        "limb",
                        Limbs.COUNT,
                        TactusLimbs::new,
                        List.of(new BenchmarkCase.Peer("textbook", TextbookLimbs::new))),
                new BenchmarkCase(
                        "stack",
                        Bipeds.COUNT,
                        () -> new Bipeds(true),
                        List.of(new BenchmarkCase.Peer("clips-only", () -> new Bipeds(false)))));
    }
}
