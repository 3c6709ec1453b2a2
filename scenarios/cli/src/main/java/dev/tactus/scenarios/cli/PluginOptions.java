package dev.tactus.scenarios.cli;

import dev.tactus.ecs.Plugin;
import dev.tactus.scenarios.definition.bind.PluginCatalog;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The {@code --plugin} flag. */
final class PluginOptions {
    private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();

    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "A jar whose plugins the scenario can name. Repeatable.")
    private List<Path> jars = new ArrayList<>();

    /** The built-in plugins and those of the jars. Their loader stays open, since a run loads classes as it goes. */
    List<Plugin> load() {
        return load(jars);
    }

    List<Path> jars() {
        return jars;
    }

    static List<Plugin> load(List<Path> jars) {
        ClassLoader loader = Main.class.getClassLoader();
        if (jars.isEmpty()) return PluginCatalog.discover(loader);
        Place place = Place.of(jars.stream().map(jar -> "--plugin " + jar).collect(Collectors.joining(" ")));
        URL[] urls = jars.stream().map(PluginOptions::urlOf).toArray(URL[]::new);
        URLClassLoader withJars = new URLClassLoader(urls, loader);
        if (withJars.findResource(SERVICES) == null) {
            throw new BadInputException(place, "no plugin is declared there; list its class in the jar's " + SERVICES);
        }
        try {
            List<Plugin> plugins = PluginCatalog.discover(withJars);
            plugins.forEach(Plugin::types); // A mistake in a record shows when its class is initialised.
            return plugins;
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new BadInputException(
                    place, "a plugin cannot be loaded: " + Objects.requireNonNullElse(broken.getCause(), broken));
        }
    }

    private static URL urlOf(Path jar) {
        try {
            new JarFile(jar.toFile()).close();
            return jar.toUri().toURL();
        } catch (IOException failure) {
            throw new BadInputException(
                    Place.of("--plugin " + jar), "cannot read it as a jar: " + FileBytes.reason(failure));
        }
    }
}
