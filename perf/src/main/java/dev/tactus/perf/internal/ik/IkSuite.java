package dev.tactus.perf.internal.ik;

import dev.tactus.perf.internal.work.BaselineWorkload;
import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.BenchmarkCase.Peer;
import dev.tactus.perf.internal.work.OtherBuild;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One limb's solver, and a whole biped. */
public final class IkSuite {
    private IkSuite() {}

    /** {@code baseline} is the runnable jar of another build, or empty. */
    public static List<BenchmarkCase> cases(String baseline) {
        Optional<BenchmarkCase> compared = OtherBuild.jarOf(baseline)
                .map(jar -> BenchmarkCase.ofSettings(
                        "builds",
                        Bipeds.COUNT,
                        () -> new Bipeds(true),
                        new Peer("baseline", () -> new BaselineWorkload(jar, Bipeds.class, true))));
        return Stream.concat(ownCases(), compared.stream()).toList();
    }

    private static Stream<BenchmarkCase> ownCases() {
        return Stream.of(
                new BenchmarkCase(
                        "limb", Limbs.COUNT, TactusLimbs::new, List.of(new Peer("textbook", TextbookLimbs::new))),
                new BenchmarkCase(
                        "stack",
                        Bipeds.COUNT,
                        () -> new Bipeds(true),
                        List.of(new Peer("clips-only", () -> new Bipeds(false)))));
    }
}
