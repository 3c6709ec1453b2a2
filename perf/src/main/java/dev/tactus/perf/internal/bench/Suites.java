package dev.tactus.perf.internal.bench;

import dev.tactus.perf.internal.batch.CrowdBatch;
import dev.tactus.perf.internal.ecs.EcsSuite;
import dev.tactus.perf.internal.ik.IkSuite;
import dev.tactus.perf.internal.net.NetSuite;
import dev.tactus.perf.internal.path.PathSuite;
import dev.tactus.perf.internal.work.Case;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.text.Spelling;
import java.nio.file.Path;
import java.util.List;

/** The benchmark suites by name. */
public final class Suites {
    private static final List<String> NAMES = List.of("ecs", "path", "ik", "net", "batch");

    private Suites() {}

    /** {@code data} is the value of {@code --data}, or empty. */
    public static List<Case> cases(String suite, String data) {
        return switch (suite) {
            case "ecs" -> EcsSuite.cases();
            case "path" -> data.isEmpty() ? PathSuite.generated() : PathSuite.in(Path.of(data));
            case "net" -> NetSuite.cases();
            case "ik" -> IkSuite.cases();
            case "batch" -> CrowdBatch.cases();
            default ->
                throw new BadInputException(
                        Place.of(suite), "there is no suite of this name" + Spelling.hint(suite, NAMES));
        };
    }
}
