package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.section.Section;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The plugins that a scenario can name, and the components that those bring. */
public final class PluginCatalog {
    private final Map<String, Plugin> plugins = new TreeMap<>();

    public PluginCatalog(Collection<Plugin> available) {
        available.forEach(this::add);
    }

    /** The plugins that a class loader offers as services, the built-in ones included. */
    public static List<Plugin> discover(ClassLoader loader) {
        return ServiceLoader.load(Plugin.class, loader).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    private void add(Plugin plugin) {
        Plugin namesake = plugins.putIfAbsent(plugin.name(), plugin);
        if (namesake == null) {
            plugin.requires().forEach(this::add);
        } else if (namesake.getClass() != plugin.getClass()) {
            throw new BadInputException(
                    Place.of(plugin.getClass().getName()),
                    "this plugin is named " + Spelling.quote(plugin.name()) + ", and so is "
                            + namesake.getClass().getName() + "; rename one of them");
        }
    }

    Map<String, Plugin> plugins() {
        return plugins;
    }

    Stream<Section> sections() {
        return plugins.values().stream().flatMap(plugin -> plugin.sections().stream());
    }

    public Optional<Section> section(String key) {
        return sections().filter(section -> section.key().equals(key)).findFirst();
    }

    Optional<Plugin> ownerOf(String sectionKey) {
        return plugins.values().stream()
                .filter(plugin -> plugin.sections().stream().map(Section::key).anyMatch(sectionKey::equals))
                .findFirst();
    }

    /** All that a scenario can have at its top. */
    List<String> keys() {
        return Stream.concat(ScenarioBinder.KEYS.stream(), sections().map(Section::key))
                .toList();
    }

    Map<String, RecordType<?>> components() {
        return named(type -> type instanceof ComponentType<?>);
    }

    Map<String, RecordType<?>> inputs() {
        return named(type -> type instanceof EventType<?>);
    }

    Map<String, RecordType<?>> named(Predicate<RecordType<?>> kind) {
        return byName(plugins.values().stream()
                .flatMap(plugin -> plugin.types().stream())
                .filter(kind)
                .distinct()
                .toList());
    }

    /** Each type by its full name, and by its last part too where that can mean no other. */
    static Map<String, RecordType<?>> byName(List<RecordType<?>> all) {
        Map<String, RecordType<?>> byName = new TreeMap<>();
        all.stream().collect(Collectors.groupingBy(PluginCatalog::shortName)).forEach((name, namesakes) -> {
            if (foremost(namesakes).size() == 1) {
                byName.put(name, foremost(namesakes).get(0));
            }
        });
        for (RecordType<?> type : all) byName.put(type.name(), type);
        return byName;
    }

    /** A user's types go before built-in ones of the same last part, so that no release makes a file ambiguous. */
    static List<RecordType<?>> foremost(List<RecordType<?>> namesakes) {
        List<RecordType<?>> users = namesakes.stream()
                .filter(type -> !type.name().startsWith("tactus."))
                .toList();
        return users.isEmpty() ? namesakes : users;
    }

    static String shortName(RecordType<?> type) {
        return type.name().substring(type.name().lastIndexOf('.') + 1);
    }

    static Optional<RecordType<?>> settingsOf(Plugin plugin) {
        return plugin.types().stream()
                .filter(type -> type instanceof Settings<?>)
                .findFirst();
    }

    Optional<String> providerOf(RecordType<?> type) {
        return plugins.values().stream()
                .filter(plugin -> plugin.types().contains(type))
                .map(Plugin::name)
                .findFirst();
    }
}
