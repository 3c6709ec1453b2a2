package dev.tactus.scenarios.cli;

import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.Replay;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.debug.Explanation;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.scenarios.Ending;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Run a recording again, and check its hash at every tick.")
final class ReplayCommand extends Subcommand {
    private static final String ALL = "all";

    /** The most reasons of one tick. The log takes memory only as it fills. */
    private static final int MOST_REASONS = 1 << 22;

    @Parameters(paramLabel = "FILE", description = "A file from \"tactus run --record\".")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Option(
            names = {"--at", "--ticks"},
            paramLabel = "TICK",
            description = "Stop when this many ticks have run.")
    private @Nullable Long at;

    @Option(
            names = "--entity",
            paramLabel = "ENTITY",
            description = "Print this entity's fields: a handle such as 7, or a spawn such as agents[6]. Repeatable.")
    private List<String> shown = new ArrayList<>();

    @Option(
            names = "--why",
            paramLabel = "ENTITY",
            description = "List the reasons that systems gave for this entity, or for \"all\".")
    private @Nullable String why;

    @Option(names = "--threads", paramLabel = "N", description = "Threads that run systems (default 1).")
    private int threads = 1;

    @Mixin
    private PluginOptions plugins = new PluginOptions();

    @Mixin
    private PageOptions page = new PageOptions();

    private final List<Object> reasons = new ArrayList<>();
    private long told;
    private long firstTick;

    @Override
    public Integer call() {
        within("--threads", threads, 1, WorldBuilder.MAX_THREADS);
        if (at != null) {
            within("--at", at, 0, Long.MAX_VALUE);
        }
        page.open(new CommandOutputs(
                Stream.concat(Stream.of(file), plugins.jars().stream()).toList()));
        RecordedRun recorded = RecordedRun.open(file);
        Scenario scenario = recorded.scenario(plugins.load());
        List<Long> entities =
                shown.stream().map(name -> entity("--entity", name, scenario)).toList();
        try (World world = scenario.newWorld(builder -> builder.threads(threads));
                Replay replay = recorded.recording().replayIn(world)) {
            firstTick = world.tick();
            try {
                page.follow(
                        world,
                        scenario,
                        () -> play(scenario, world, replay),
                        () -> faultOf(replay).or(() -> scenario.brokenInvariant(world)));
            } catch (SystemException failure) {
                reportBefore(failure, recorded, scenario, world, replay, entities);
                throw failure;
            }
            boolean ended = at == null && replay.difference().isEmpty() && !replay.isCutShort();
            Ending ending = ended ? recorded.ending(scenario, world) : new Ending(Ending.Status.OK, "");
            report(scenario, world, replay.hash(), ending, entities);
            return Math.max(verdict(recorded, world, replay), RunReport.status(ending, this));
        }
    }

    private static Optional<String> faultOf(Replay replay) {
        if (replay.difference().isPresent()) return Optional.of("the replay has left the recording here");
        return replay.isCutShort() ? Optional.of("the recording is cut short here") : Optional.empty();
    }

    private void play(Scenario scenario, World world, Replay replay) {
        if (why != null) {
            explain(world, replay, why.equals(ALL) ? Entities.NONE : entity("--why", why, scenario));
        } else if (at != null && !page.isWanted()) {
            replay.seek(at);
        } else {
            playOn(world, replay);
        }
    }

    /** A tick that threw has no whole state, so what was asked for is shown as it was before. */
    private void reportBefore(
            SystemException failure,
            RecordedRun recorded,
            Scenario scenario,
            World world,
            Replay replay,
            List<Long> entities) {
        if (!noteDifference(recorded, replay)) {
            note("The replay matches the recording, which ends with an exception.");
        }
        if (why == null && entities.isEmpty()) {
            return;
        }
        replay.seek(failure.tick());
        report(scenario, world, replay.hash(), new Ending(Ending.Status.OK, ""), entities);
    }

    private void playOn(World world, Replay replay) {
        boolean going = true;
        while (going && !isThere(world)) {
            going = replay.step();
        }
    }

    private boolean isThere(World world) {
        return at != null && world.tick() == at;
    }

    private static long entity(String flag, String name, Scenario scenario) {
        Matcher handle = Pattern.compile("#?(\\d{1,18})(?:v(\\d{1,7}))?").matcher(name);
        if (handle.matches()) {
            return Long.parseLong(handle.group(1))
                    | Long.parseLong(Objects.requireNonNullElse(handle.group(2), "0")) << 32;
        }
        try {
            return scenario.entity(name);
        } catch (IllegalArgumentException unknown) {
            throw new BadInputException(Place.of(flag + " " + name), String.valueOf(unknown.getMessage()));
        }
    }

    private void explain(World world, Replay replay, long entity) {
        ReasonLog log = world.keepReasons(MOST_REASONS);
        Runnable drain = () -> {
            (entity == Entities.NONE ? log.all() : log.about(entity)).forEach(this::tell);
            log.clear();
        };
        // In a listener, since a host's change after the tick comes as a restore, which empties the log.
        Subscription listening = world.listen(new WorldListener() {
            @Override
            public void afterTick() {
                drain.run();
            }
        });
        try {
            playOn(world, replay);
        } finally {
            drain.run();
            listening.close();
        }
        if (told == 0) {
            note("No system gave a reason for " + why + ".");
        }
    }

    private void tell(Explanation reason) {
        told++;
        if (json) {
            reasons.add(Json.object(
                    "tick",
                    reason.tick(),
                    "entity",
                    reason.entity(),
                    "system",
                    reason.system(),
                    "code",
                    reason.code(),
                    "text",
                    reason.text()));
        } else {
            print(
                    "tick %d  %s  %s: %s",
                    reason.tick(), Entities.describe(reason.entity()), reason.system(), reason.text());
        }
    }

    private void report(Scenario scenario, World world, long hash, Ending ending, List<Long> entities) {
        Snapshot snapshot = new Snapshot();
        if (!entities.isEmpty()) {
            world.save(snapshot);
        }
        Map<String, Object> fields = Json.object();
        for (long entity : entities) {
            fields.put(Long.toString(entity), snapshot.fieldsOf(entity));
        }
        if (json) {
            Map<String, Object> result = RunReport.asJson(scenario, world, hash);
            if (!entities.isEmpty()) {
                result.put("entities", fields);
            }
            if (why != null) {
                result.put("reasons", reasons);
            }
            print(Json.line(result));
            return;
        }
        RunReport.print(scenario, world, hash, ending, this);
        for (long entity : entities) {
            printEntity(entity, snapshot.fieldsOf(entity));
        }
    }

    private void printEntity(long entity, Map<String, Object> fields) {
        print("entity " + Entities.describe(entity) + (fields.isEmpty() ? " is not alive" : ""));
        String row = RunReport.rowFormat(fields.keySet());
        fields.forEach((name, value) ->
                print(row, name, value instanceof Number ? Json.line(value).replace("null", value.toString()) : value));
    }

    private boolean noteDifference(RecordedRun recorded, Replay replay) {
        replay.difference()
                .ifPresent(found ->
                        note("The replay does not match " + file + ". " + found + "\n" + recorded.likelyCause()));
        return replay.difference().isPresent();
    }

    private int verdict(RecordedRun recorded, World world, Replay replay) {
        if (noteDifference(recorded, replay)) {
            return Main.FAILED;
        }
        if (replay.approximateTicks() > 0) note(recorded.approximation(replay));
        if (isThere(world)) {
            return 0;
        }
        if (replay.isCutShort()) {
            note(file + ": the recording is cut short. It was replayed to its last whole tick, " + world.tick() + ".");
            return Main.FAILED;
        }
        if (at != null) {
            note(file + ": the recording never is at tick " + at + ". It starts at tick " + firstTick
                    + " and ends at tick " + world.tick() + ".");
            return Main.BAD_INPUT;
        }
        if (replay.approximateTicks() == 0) note("The replay matches the recording at every tick.");
        return 0;
    }
}
