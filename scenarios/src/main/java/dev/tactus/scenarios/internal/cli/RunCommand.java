package dev.tactus.scenarios.internal.cli;

import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.scenarios.Ending;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.text.Numbers;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.text.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Run a scenario, and print its metrics and state hash.")
final class RunCommand extends Subcommand {
    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Option(names = "--trace", paramLabel = "F.csv", description = "Write each entity's position at each tick.")
    private @Nullable Path traceFile;

    @Option(names = "--save", paramLabel = "F", description = "Write a snapshot of the world at the end.")
    private @Nullable Path saveFile;

    @Option(names = "--restore", paramLabel = "F", description = "Go on from a snapshot of the same scenario.")
    private @Nullable Path restoreFile;

    /** A system's failure, kept until the trace up to it is safe. */
    private @Nullable SystemException failure;

    private Ending ending = new Ending(Ending.Status.OK, "");

    @Override
    public Integer call() {
        Scenario scenario = options.load();
        OutputFile trace = output(traceFile);
        OutputFile save = output(saveFile);
        if (trace != null) {
            trace.keepOff(saveFile, "the snapshot to save");
            trace.keepOff(restoreFile, "the snapshot to restore");
        }
        try (World world = options.newWorld(scenario)) {
            if (restoreFile != null) restore(world, restoreFile);
            if (trace == null) run(scenario, world);
            else trace.write(file -> AtomicFile.write(file, out -> runTraced(scenario, world, new Trace(out))));
            if (failure != null) throw failure;
            report(scenario, world);
            if (save != null) save.write(snapshotOf(world)::write);
        }
        if (ending.status() == Ending.Status.OK) return 0;
        note("Failed: " + ending.cause());
        return Main.FAILED;
    }

    private @Nullable OutputFile output(@Nullable Path file) {
        if (file == null) return null;
        OutputFile output = new OutputFile(file);
        for (Path input : options.namedFiles()) output.keepOff(input, "an input of this run");
        return output;
    }

    private void restore(World world, Path file) {
        if (options.hasSeed()) {

            throw new BadInputException(
                    Place.of("--seed"), "a snapshot holds its own seed; leave this out with --restore");
        }
        if (options.hasOverrides()) {

            note("The snapshot brings its own seed and entities, so a --set of those has no effect.");
        }
        Snapshot snapshot;
        try {
            snapshot = Snapshot.read(file);
        } catch (IOException unread) {
            throw new BadInputException(Place.of(file), "cannot read it: " + TextFile.reason(unread));
        }
        try {
            world.restore(snapshot);
        } catch (SnapshotException misfit) {
            throw new BadInputException(Place.of(file), String.valueOf(misfit.getMessage()));
        }
    }

    private void run(Scenario scenario, World world) {
        long ticks = options.ticksOr(-1);
        try {
            ending = ticks < 0 ? scenario.run(world) : scenario.runFor(world, ticks);
        } catch (SystemException thrown) {
            failure = thrown;
        }
    }

    private void runTraced(Scenario scenario, World world, Trace trace) throws IOException {
        trace.add(world);
        world.listen(new WorldListener() {
            @Override
            public void afterTick() {
                trace.add(world);
            }
        });
        run(scenario, world);
        trace.flush();
    }

    private static Snapshot snapshotOf(World world) {
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        return snapshot;
    }

    private void report(Scenario scenario, World world) {
        String hash = Numbers.hash(world.hash());
        Map<String, Double> metrics = world.metrics();
        if (json) {
            print(Json.line(Json.object(
                    "scenario",
                    scenario.name(),
                    "seed",
                    world.seed(),
                    "ticks",
                    world.tick(),
                    "hash",
                    hash,
                    "metrics",
                    metrics)));
            return;
        }
        String seconds = Numbers.brief((double) world.tick() / world.ticksPerSecond());
        print(
                "%s: seed %d, %d ticks (%s s at %d Hz), %d entities",
                scenario.name(), world.seed(), world.tick(), seconds, world.ticksPerSecond(), world.entityCount());
        if (ending.status() == Ending.Status.OK && !ending.cause().isEmpty()) {

            print("stopped by " + Spelling.quote(ending.cause()));
        }
        String row = "  %-"
                + Math.max(
                        4,
                        metrics.keySet().stream().mapToInt(String::length).max().orElse(0)) + "s  %s";
        metrics.forEach((name, value) -> print(row, name, Numbers.brief(value)));
        print(row, "hash", hash);
    }
}
