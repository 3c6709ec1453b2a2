package dev.tactus.scenarios.cli.reference;

import dev.tactus.ecs.Metric;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.input.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The components, events, settings and metrics of some plugins, as those declare them. */
public final class Reference {
    /** A level with storeys, since some types exist only there. */
    private static final String BARE = "{version: 1, map: a.wkt, files: {a.wkt: 'POLYGON ((0 0, 9 0, 9 9, 0 0))'}}";

    /** With the plugins that let files give each. */
    private final Map<RecordType<?>, List<String>> types = new LinkedHashMap<>();

    private final Map<Metric, String> metrics = new LinkedHashMap<>();

    /** One heading with its text, in Markdown that reads well as it is. */
    public record Entry(String name, String fullName, String text) {}

    public Reference(List<Plugin> plugins) {
        // A plugin comes after those that it needs, so what they share goes to the one that is needed.
        List<Plugin> ordered = plugins.stream()
                .sorted(Comparator.comparingLong(Reference::countNeeded).thenComparing(Plugin::name))
                .toList();
        ordered.forEach(plugin -> plugin.types()
                .forEach(type ->
                        types.computeIfAbsent(type, first -> new ArrayList<>()).add(plugin.name())));
        try {
            Path file = Files.createTempFile("tactus-reference", ".yaml");
            try {
                Files.writeString(file, BARE);
                ordered.forEach(plugin -> addOutputs(plugin, file));
            } finally {
                Files.delete(file);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** By name. */
    public List<Entry> entries() {
        Descriptions descriptions = new Descriptions();
        return Stream.concat(
                        types.entrySet().stream().map(each -> descriptions.of(each.getKey(), each.getValue())),
                        metrics.entrySet().stream().map(each -> Descriptions.of(each.getKey(), each.getValue())))
                .sorted(Comparator.comparing(Entry::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(Entry::text))
                .toList();
    }

    public Set<RecordType<?>> types() {
        return types.keySet();
    }

    private static long countNeeded(Plugin plugin) {
        return plugin.requires().stream()
                .mapToLong(needed -> 1 + countNeeded(needed))
                .sum();
    }

    /** What a plugin writes shows only in a world. */
    private void addOutputs(Plugin plugin, Path bare) {
        try (World world = Scenario.fromFile(bare)
                .plugin(plugin)
                .set("plugins", Json.line(List.of(plugin.name())))
                .load()
                .newWorld()) {
            world.declaredMetrics().forEach(metric -> metrics.putIfAbsent(metric, plugin.name()));
            world.types().stream()
                    .filter(type -> Modifier.isPublic(type.recordClass().getModifiers()))
                    .forEach(type -> types.putIfAbsent(type, List.of()));
        } catch (BadInputException needsMore) {
            // One that needs a section of its own still has the types that it lists.
        }
    }
}
