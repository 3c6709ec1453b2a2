package dev.tactus.scenarios.internal.bind;

import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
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

    private final Set<String> included = new HashSet<>();

    PluginBinder(Node.Mapping scenario, Catalog catalog, Checker check) {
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
            include(plugin);
            Optional<RecordType<?>> type = Catalog.settingsOf(plugin);
            if (type.isPresent()) {
                settings.add(new RecordBinder(check).bind(type.get(), entry.value(), entry.key()));
            } else {
                check.mapping(entry.value(), entry.key(), List.of());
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
                .map(name -> new Node.Entry(name.text(), name.place(), Node.Mapping.empty(name.place())))
                .toList();
    }

    /** Whether the plugin that brings a type is in use. A section that is given without it is refused. */
    boolean require(RecordType<?> type, Optional<Node> section, String plugin, Checker check) {
        if (!types.contains(type) && !incomplete) {
            section.ifPresent(node ->
                    check.mistakes.add(node.place(), "this is for plugin \"" + plugin + "\"; add that under plugins"));
        }
        return types.contains(type);
    }

    private void include(Plugin plugin) {
        if (!included.add(plugin.name())) {
            return;
        }
        types.addAll(plugin.types());
        plugin.requires().forEach(this::include);
    }
}
