package dev.tactus.scenarios;

import dev.tactus.ecs.Plugin;
import dev.tactus.scenarios.definition.Provenance;
import dev.tactus.scenarios.definition.ScenarioSource;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.definition.bind.PluginCatalog;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.BadInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scenario that is about to be read, and the changes to make to it. It reads each file once. */
public final class ScenarioLoader {
    private final String source;
    private final Supplier<ScenarioSource> reader;
    private final List<ValueOverride> changes = new ArrayList<>();
    private final List<Plugin> plugins = new ArrayList<>();
    private final Set<String> warned = ConcurrentHashMap.newKeySet();
    private Consumer<String> warningListener = warning -> {};
    private @Nullable ScenarioSource unchanged;

    ScenarioLoader(String source, Supplier<ScenarioSource> reader) {
        this.source = source;
        this.reader = reader;
    }

    /** Sets a param, or any value by its dotted path, as {@code --set} does. */
    public ScenarioLoader set(String key, String value) {
        changes.add(ValueOverride.ofFlag("--set", key, value));
        return this;
    }

    /** Lets the file name a plugin that is not a service on the class path. */
    public ScenarioLoader plugin(Plugin plugin) {
        plugins.add(plugin);
        return this;
    }

    /** Hears each of {@link Scenario#warnings()} once, also those of a study's arms, on the thread that loads them. */
    public ScenarioLoader onWarning(Consumer<String> listener) {
        warningListener = listener;
        return this;
    }

    /**
     * Reads and validates the scenario and its map.
     *
     * @throws BadInputException with all mistakes and their places
     */
    public Scenario load() {
        return load(List.of());
    }

    Scenario load(List<ValueOverride> more) {
        Scenario scenario = load(bundle().with(more));
        for (String warning : scenario.warnings()) {
            if (warned.add(warning)) warningListener.accept(warning);
        }
        return scenario;
    }

    /** With this loader's plugins. */
    Scenario load(ScenarioSource other) {
        return new Scenario(other, catalog());
    }

    PluginCatalog catalog() {
        List<Plugin> available = new ArrayList<>(plugins);
        available.addAll(PluginCatalog.discover(Scenario.class.getClassLoader()));
        return new PluginCatalog(available);
    }

    /** The file or library name, as a command gives it. */
    String source() {
        return source;
    }

    ScenarioSource bundle() {
        if (unchanged == null) {
            unchanged = reader.get();
        }
        return unchanged.with(changes);
    }

    /** All that decides the results of a scenario that it has loaded, short of further changes. */
    String facts(Scenario loaded) {
        // Files count by their content. Their paths differ between the machines of a batch's shards.
        return settingsOf(bundle())
                + bundle().file().text()
                + Provenance.of(loaded.definition().plugins())
                + bundle().assets().files().values().stream()
                        .map(Provenance::digest)
                        .toList();
    }

    static List<String> settingsOf(ScenarioSource bundle) {
        return bundle.changes().stream()
                .map(change -> change.key() + "=" + change.value().text())
                .toList();
    }

    /** The shell command that runs this with more changes. */
    String command(List<ValueOverride> more) {
        List<String> words = new ArrayList<>(List.of("tactus", "run", source));
        bundle().with(more)
                .changes()
                .forEach(change -> Collections.addAll(words, "--set", change.key() + "=" + fromHere(change.value())));
        plugins.stream()
                .flatMap(ScenarioLoader::jarOf)
                .distinct()
                .forEach(jar -> Collections.addAll(words, "--plugin", jar));
        return words.stream()
                .map(word -> word.matches("[\\w./:=+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** A path in a file is relative to that file, and one in a command to the current folder. */
    private static String fromHere(Node.Scalar value) {
        File beside = new File(value.folder().toFile(), value.text());
        return !value.folder().toString().isEmpty() && !new File(value.text()).isAbsolute() && beside.isFile()
                ? beside.getPath()
                : value.text();
    }

    private static Stream<String> jarOf(Plugin plugin) {
        boolean foreign = plugin.getClass().getClassLoader() != Scenario.class.getClassLoader();
        return foreign ? Provenance.jarsOf(plugin).map(Path::toString) : Stream.empty();
    }
}
