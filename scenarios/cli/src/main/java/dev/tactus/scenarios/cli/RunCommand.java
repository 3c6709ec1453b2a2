package dev.tactus.scenarios.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.ecs.resource.ChangedAssetException;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.scenarios.Ending;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.definition.bind.NamedField;
import dev.tactus.scenarios.experiments.Sampler;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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

    @Option(
            names = "--fields",
            split = ",",
            paramLabel = "FIELD",
            description = "With --trace: more columns, such as route.status,velocity.x.")
    private List<String> fields = new ArrayList<>();

    @Option(names = "--series", paramLabel = "F.csv", description = "Write the metrics at each tick.")
    private @Nullable Path seriesFile;

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "With --trace or --series: only every Nth tick, and the last.")
    private @Nullable Long every;

    @Option(
            names = "--record",
            paramLabel = "F",
            description = "Write a recording, for \"tactus replay\" and \"tactus diff\".")
    private @Nullable Path recordFile;

    @Mixin
    private PageOptions page = new PageOptions();

    @Option(names = "--save", paramLabel = "F", description = "Write a snapshot of the world at the end.")
    private @Nullable Path saveFile;

    @Option(names = "--restore", paramLabel = "F", description = "Go on from a snapshot of the same scenario.")
    private @Nullable Path restoreFile;

    @Option(
            names = "--accept-changes",
            description = "With --restore: go on even if the map, rigs, rules or metrics have changed since.")
    private boolean acceptChanges;

    /** A system's failure, kept until the tables up to it are safe. */
    private @Nullable SystemException failure;

    private Ending ending = new Ending(Ending.Status.OK, "");

    @Override
    public Integer call() {
        Scenario scenario = options.load(this);
        CommandOutputs outputs = options.outputs(scenario.files(), restoreFile);
        requireTablesForTheirFlags();
        OutputFile trace = outputs.openIfGiven(traceFile, "the trace");
        OutputFile series = outputs.openIfGiven(seriesFile, "the series");
        OutputFile save = outputs.openIfGiven(saveFile, "the snapshot to save");
        OutputFile record = outputs.openIfGiven(recordFile, "the recording");
        page.open(outputs);
        try (World world = options.newWorld(scenario)) {
            if (restoreFile != null) restore(world, restoreFile);
            List<NamedField> columns = fields.stream()
                    .map(name -> NamedField.of(name.strip(), world, Place.of("--fields " + name)))
                    .toList();
            Runnable traced = writing(trace, RunTables.trace(world, columns), world, () -> run(scenario, world));
            Runnable whole = () -> {
                writing(series, RunTables.series(world), world, traced).run();
                report(scenario, world, save);
            };
            if (record == null) whole.run();
            else record.write(file -> runRecorded(scenario, world, file, whole));
        }
        return RunReport.status(ending, this);
    }

    @SuppressWarnings("try") // The recording lasts for the block.
    private void runRecorded(Scenario scenario, World world, Path file, Runnable run) throws IOException {
        Map<String, byte[]> attachments = new TreeMap<>(scenario.attachments());
        if (options.ticksOr(-1) < 0) attachments.put(RecordedRun.MAY_STOP, new byte[0]);
        try (Subscription recording = world.record(file, attachments)) {
            run.run();
        }
    }

    private void report(Scenario scenario, World world, @Nullable OutputFile save) {
        if (failure != null) throw failure;
        if (json) print(Json.line(RunReport.asJson(scenario, world, world.hash())));
        else RunReport.print(scenario, world, world.hash(), ending, this);
        if (save != null) save.write(snapshotOf(world)::write);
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
            throw FileBytes.unread(file, unread);
        }
        try {
            world.restore(snapshot, acceptChanges ? world.assets() : List.of());
        } catch (ChangedAssetException changed) {
            throw new BadInputException(
                    Place.of(file),
                    "it was made with another \"" + changed.asset()
                            + "\"; give the scenario the same one, or add --accept-changes");
        } catch (SnapshotException misfit) {
            throw new BadInputException(Place.of(file), String.valueOf(misfit.getMessage()));
        }
    }

    private void run(Scenario scenario, World world) {
        long ticks = options.ticksOr(-1);
        try {
            page.follow(
                    world,
                    scenario,
                    () -> ending = ticks < 0 ? scenario.run(world) : scenario.runFor(world, ticks),
                    () -> Optional.ofNullable(ending)
                            .filter(end -> end.status() != Ending.Status.OK)
                            .map(Ending::cause));
        } catch (SystemException thrown) {
            failure = thrown;
        }
    }

    private void requireTablesForTheirFlags() {
        if (!fields.isEmpty() && traceFile == null) {
            throw new BadInputException(Place.of("--fields"), "these are columns of the trace; add --trace F.csv");
        }
        if (every == null) return;
        within("--every", every, 1, Long.MAX_VALUE);
        if (traceFile == null && seriesFile == null) {
            throw new BadInputException(Place.of("--every"), "this thins a table; add --series F.csv or --trace F.csv");
        }
    }

    /** A run that also writes a table, if there is a file for that. */
    private Runnable writing(@Nullable OutputFile file, RunTables.Table table, World world, Runnable run) {
        if (file == null) return run;
        return () -> file.write(path -> AtomicFile.write(path, out -> {
            CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
            Sampler sampler = new Sampler(world, every == null ? 1 : every, table.start(csv));
            run.run();
            if (failure == null) sampler.finish();
            csv.flush();
        }));
    }

    private static Snapshot snapshotOf(World world) {
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        return snapshot;
    }
}
