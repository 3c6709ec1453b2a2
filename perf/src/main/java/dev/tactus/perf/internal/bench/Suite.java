package dev.tactus.perf.internal.bench;

import dev.tactus.perf.internal.batch.CrowdBatch;
import dev.tactus.perf.internal.crowd.CrowdSuite;
import dev.tactus.perf.internal.ecs.EcsSuite;
import dev.tactus.perf.internal.ik.IkSuite;
import dev.tactus.perf.internal.mesh.MeshSuite;
import dev.tactus.perf.internal.models.ModelSuite;
import dev.tactus.perf.internal.net.NetSuite;
import dev.tactus.perf.internal.path.PathSuite;
import dev.tactus.perf.internal.start.StartSuite;
import dev.tactus.perf.internal.town.TownSuite;
import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.CustomMeasurement;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Cases that belong together. A forked JVM finds them again by their names. */
public record Suite(String name, List<BenchmarkCase> cases, List<CustomMeasurement> measurements) {
    public static final List<String> NAMES =
            List.of("ecs", "path", "mesh", "ik", "net", "crowd", "models", "batch", "town", "start");

    /** {@code data} is a folder of maps for paths and meshes, another build for the other suites, or empty. */
    public static Suite named(String name, String data) {
        return named(name, data, "");
    }

    /** {@code recast} is the driver of the meshes' peer, or empty. */
    public static Suite named(String name, String data, String recast) {
        return switch (name) {
            case "ecs" -> new Suite(name, EcsSuite.cases(), List.of());
            case "path" ->
                new Suite(name, data.isEmpty() ? PathSuite.generated() : PathSuite.in(Path.of(data)), List.of());
            case "mesh" -> new Suite(name, List.of(), MeshSuite.measurements(data, recast));
            case "ik" -> new Suite(name, IkSuite.cases(data), List.of());
            case "net" -> new Suite(name, NetSuite.cases(data), List.of());
            case "crowd" -> new Suite(name, CrowdSuite.cases(data), List.of());
            case "models" -> new Suite(name, ModelSuite.cases(), List.of());
            case "batch" -> new Suite(name, CrowdBatch.cases(), List.of());
            case "town" -> new Suite(name, TownSuite.cases(data), TownSuite.measurements());
            case "start" -> new Suite(name, List.of(), StartSuite.measurements(data));
            default ->
                throw new BadInputException(
                        Place.of(name), "there is no suite of this name" + Spelling.hint(name, NAMES));
        };
    }

    public List<String> caseNames() {
        return Stream.concat(
                        cases.stream().map(BenchmarkCase::name),
                        measurements.stream().map(CustomMeasurement::name))
                .toList();
    }
}
