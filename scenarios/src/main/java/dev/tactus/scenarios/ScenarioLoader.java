package dev.tactus.scenarios;

import dev.tactus.ecs.Plugin;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.internal.bind.Catalog;
import dev.tactus.scenarios.internal.bind.ScenarioBinder;
import dev.tactus.scenarios.internal.text.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A scenario that is about to be read, and the changes to make to it. */
public final class ScenarioLoader {
    private final String name;
    private final Supplier<TextFile> file;
    private final Path folder;
    private final List<Map.Entry<String, String>> overrides = new ArrayList<>();
    private final List<Plugin> plugins = new ArrayList<>();

    ScenarioLoader(String name, Supplier<TextFile> file, Path folder) {
        this.name = name;
        this.file = file;
        this.folder = folder;
    }

    /** Sets a param, or any value by its dotted path, as {@code --set} does. */
    public ScenarioLoader set(String key, String value) {
        overrides.add(Map.entry(key, value));
        return this;
    }

    /** Lets the file name a plugin that is not a service on the class path. */
    public ScenarioLoader plugin(Plugin plugin) {
        plugins.add(plugin);
        return this;
    }

    /**
     * Reads and validates the scenario and its map.
     *
     * @throws BadInputException with all mistakes and their places
     */
    public Scenario load() {
        List<Plugin> available = new ArrayList<>(plugins);
        available.addAll(Catalog.discover(Scenario.class.getClassLoader()));
        return new Scenario(name, ScenarioBinder.bind(file.get(), folder, overrides, new Catalog(available)));
    }
}
