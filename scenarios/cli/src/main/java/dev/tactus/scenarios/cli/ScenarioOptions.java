package dev.tactus.scenarios.cli;

import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.scenarios.Library;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.ScenarioLoader;
import dev.tactus.scenarios.Study;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The scenario argument, and the flags that every command with one takes. */
public final class ScenarioOptions {
    @Parameters(index = "0", paramLabel = "SCENARIO", description = "A scenario file, or a name from \"tactus list\".")
    private String source = "";

    @Option(names = "--seed", paramLabel = "N", description = "The seed, instead of the scenario's.")
    private @Nullable Long seed;

    @Option(names = "--ticks", paramLabel = "N", description = "Run exactly N ticks, whatever the stop conditions.")
    private @Nullable Long ticks;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads that run systems (default 1). Results do not depend on it.")
    private int threads = 1;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Set a param, or any value by its dotted path. Repeatable.")
    private List<String> overrides = new ArrayList<>();

    @Mixin
    private PluginOptions plugins = new PluginOptions();

    /** Its warnings go to the command's notes. */
    public Scenario load(Subcommand command) {
        return loader(command).load();
    }

    ScenarioLoader loader(Subcommand command) {
        return loaders(command, List.of()).get(0);
    }

    /** For the scenario argument and for more, each with the plugins and overrides. */
    List<ScenarioLoader> loaders(Subcommand command, List<String> more) {
        Subcommand.within("--threads", threads, 1, WorldBuilder.MAX_THREADS);
        if (ticks != null) {
            Subcommand.within("--ticks", ticks, 0, Long.MAX_VALUE);
        }
        List<ScenarioLoader> loaders = Stream.concat(Stream.of(source), more.stream())
                .map(name -> loaderOf(name).onWarning(command::note))
                .toList();
        for (Plugin plugin : plugins.load()) {
            loaders.forEach(loader -> loader.plugin(plugin));
        }
        for (String override : overrides) {
            Map.Entry<String, String> set =
                    StudyCommand.keyAndValue("--set", override, "KEY=VALUE, as in --set agents=100");
            loaders.forEach(loader -> loader.set(set.getKey(), set.getValue()));
        }
        return loaders;
    }

    void applyTo(Study<?> study) {
        study.threads(threads);
        if (seed != null) study.firstSeed(seed);
        if (ticks != null) study.ticks(ticks);
    }

    void applyTo(WorldBuilder builder) {
        if (seed != null) builder.seed(seed);
        builder.threads(threads);
    }

    public World newWorld(Scenario scenario) {
        try {
            return scenario.newWorld(this::applyTo);
        } catch (IllegalArgumentException refused) {
            throw new BadInputException(Place.of(source), String.valueOf(refused.getMessage()));
        }
    }

    /** The value of {@code --ticks}, or else {@code fallback}. */
    public long ticksOr(long fallback) {
        return ticks == null ? fallback : ticks;
    }

    public int threads() {
        return threads;
    }

    /** For a command that reads this scenario, its plugins and perhaps more. */
    CommandOutputs outputs(List<Path> scenarioFiles, @Nullable Path... more) {
        return new CommandOutputs(Stream.of(scenarioFiles.stream(), pluginJars().stream(), Stream.of(more))
                .flatMap(files -> files)
                .filter(Objects::nonNull)
                .toList());
    }

    List<Path> pluginJars() {
        return plugins.jars();
    }

    boolean hasOverrides() {
        return !overrides.isEmpty();
    }

    boolean hasSeed() {
        return seed != null;
    }

    /** A file wins over a library name. A folder does not, since results are often kept in one of the same name. */
    private static ScenarioLoader loaderOf(String source) {
        try {
            Path file = Path.of(source);
            boolean isFile = Files.exists(file) && !Files.isDirectory(file);
            if (!isFile && Library.names().contains(source)) {
                return Scenario.fromLibrary(source);
            }
            if (Files.exists(file) || !source.matches("[\\w-]+")) {
                return Scenario.fromFile(file);
            }
        } catch (InvalidPathException bad) {
            throw new BadInputException(Place.of(source), "this is no path here: " + bad.getReason());
        }
        throw new BadInputException(
                Place.of(source),
                "there is no file or library scenario of this name" + Spelling.hint(source, Library.names()));
    }
}
