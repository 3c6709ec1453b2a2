package dev.tactus.perf.internal.crowd;

import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.BenchmarkCase.Peer;
import dev.tactus.perf.internal.work.OtherBuild;
import dev.tactus.perf.internal.work.SteppedScenario;
import dev.tactus.perf.internal.work.SteppedScenario.Loader;
import java.util.Collections;
import java.util.List;

/** Whole ticks of walkers that avoid each other, beside those of another build of Tactus, or else beside the same walkers without avoidance. */
public final class CrowdSuite {
    private static final int WALKERS = 10_000;
    private static final int AT_THE_DOOR = 1000;

    private CrowdSuite() {}

    /** {@code baseline} is the runnable jar of the other build, or empty. */
    public static List<BenchmarkCase> cases(String baseline) {
        return List.of(
                of("sparse", WALKERS, openGround(200), baseline),
                of("dense", WALKERS, openGround(100), baseline),
                of("door", AT_THE_DOOR, door(), baseline));
    }

    private static BenchmarkCase of(String name, int walkers, String scenario, String baseline) {
        Peer peer = OtherBuild.jarOf(baseline)
                .map(jar -> new Peer("baseline", () -> SteppedScenario.of(Loader.ofText(scenario), 1, jar)))
                .orElse(new Peer(
                        "no-avoidance",
                        () -> SteppedScenario.of(Loader.ofText(scenario.replace("avoidance: {}, ", "")), 1)));
        return BenchmarkCase.ofSettings(
                name, walkers * SteppedScenario.TICKS, () -> SteppedScenario.of(Loader.ofText(scenario), 1), peer);
    }

    /** Each keeps near its start. Goals from the whole square would gather them in its middle, at twice the density. */
    private static String openGround(int side) {
        return """
        version: 1
        map: {rows: [%s]}
        plugins: [avoidance, wander]
        prefabs: {person: {avoidance: {}, walker: {speed: 1.34}, wander: {radius: 20}}}
        spawns: {people: {prefab: person, count: %d, at: anywhere}}
        """.formatted(rows(side, ".".repeat(side)), WALKERS);
    }

    private static String door() {
        return """
        version: 1
        map: {cellSize: 0.4, rows: [%s]}
        plugins: [avoidance]
        zones: {door: {rule: floor, at: [24.2, 12], size: [1, 2.4]}}
        prefabs: {person: {avoidance: {}, body: {radius: 0.2}, walker: {speed: 1.34}, goal: {}}}
        spawns: {people: {prefab: person, count: %d, at: {from: [0, 0], to: [24, 24]}, vary: {goal.x: [50, 60], goal.z: [1, 23]}}}
        """.formatted(rows(60, ".".repeat(60) + "#" + ".".repeat(99)), AT_THE_DOOR);
    }

    private static String rows(int count, String row) {
        return String.join(", ", Collections.nCopies(count, "'" + row + "'"));
    }
}
