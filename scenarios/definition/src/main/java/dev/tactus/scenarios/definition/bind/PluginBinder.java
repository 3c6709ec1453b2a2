package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads {@code plugins}: which ones a scenario uses, and their settings. */
final class PluginBinder {
    final List<Plugin> plugins = new ArrayList<>();
    final List<Record> settings = new ArrayList<>();

    /** The types of the plugins that are named, and of those that they require. */
    final Set<RecordType<?>> types = new HashSet<>();

    /** Whether a plugin was not found. Its components are then missing too, and saying so would be noise. */
    boolean incomplete;

    /** Those that are named and those that they require, each after what it requires. */
    final Map<String, Plugin> included = new LinkedHashMap<>();

    final Map<String, Section> sections = new LinkedHashMap<>();
    final Place place;
    private final Set<String> seen = new HashSet<>();

    PluginBinder(Node.Mapping scenario, PluginCatalog catalog, Checker check) {
        place = scenario.get("plugins").orElse(scenario).place();
        for (Node.Entry entry : entries(scenario, check)) {
            Plugin plugin = catalog.plugins().get(entry.key());
            if (plugin == null) {
                check.unknown(
                        "plugin",
                        entry.key(),
                        entry.place(),
                        " (a jar's plugins need --plugin)",
                        catalog.plugins().keySet());
                incomplete = true;
                continue;
            }
            plugins.add(plugin);
            include(plugin, entry.place(), check);
            Optional<RecordType<?>> type = PluginCatalog.settingsOf(plugin);
            if (type.isPresent()) {
                settings.add(new RecordBinder(check).bind(type.get(), entry.value(), entry.key()));
            } else {
                check.mapping(entry.value(), entry.key(), List.of());
            }
        }
        for (Node.Entry entry : scenario.entries().values()) {
            if (!ScenarioBinder.KEYS.contains(entry.key()) && !sections.containsKey(entry.key())) {
                explainUnknown(entry, catalog, check);
            }
        }
    }

    /** Plugins that need no settings can be given as a list of names. */
    private static Collection<Node.Entry> entries(Node.Mapping scenario, Checker check) {
        if (!(scenario.get("plugins").orElse(null) instanceof Node.Sequence names)) {
            return check.entries(scenario, "plugins");
        }
        return names.items().stream()
                .flatMap(item -> check.scalar(item, "plugins").stream())
                .map(Node.Scalar::asKey)
                .toList();
    }

    /** Only a mistake needs the sections of all plugins, which take long to load. */
    private void explainUnknown(Node.Entry entry, PluginCatalog catalog, Checker check) {
        Plugin owner = catalog.ownerOf(entry.key()).orElse(null);
        if (owner == null) {
            check.unknown("key", entry.key(), entry.place(), " in the scenario", catalog.keys());
        } else if (!incomplete && catalog.section(entry.key()).orElseThrow() instanceof RecordSection<?>) {
            // The entries of an entity section become prefabs, whose components name the missing plugin.
            check.mistakes.add(
                    entry.value().place(), "this is for plugin \"" + owner.name() + "\"; add that under plugins");
        }
    }

    private void include(Plugin plugin, Place place, Checker check) {
        if (!seen.add(plugin.name())) return;
        plugin.requires().forEach(required -> include(required, place, check));
        included.put(plugin.name(), plugin);
        types.addAll(plugin.types());
        for (Section section : plugin.sections()) {
            if (ScenarioBinder.KEYS.contains(section.key()) || sections.putIfAbsent(section.key(), section) != null) {
                throw check.mistakes.fatal(
                        place,
                        "plugin \"" + plugin.name() + "\" has a section \"" + section.key()
                                + "\", and that key is taken; rename the section");
            }
        }
    }

    /** Whether a plugin in use has a component that a prefab can name by this key. */
    boolean hasComponent(String key) {
        return types.stream()
                .anyMatch(type -> type instanceof ComponentType<?>
                        && PluginCatalog.shortName(type).equals(key));
    }
}
