package dev.tactus.ecs;

import dev.tactus.ecs.data.RecordType;
import java.util.List;

/**
 * A feature: components, systems, resources and metrics that belong together. A plugin holds no state, and can be
 * installed in any number of worlds.
 */
public interface Plugin {
    /** The name in scenario files. A world installs each name once. */
    String name();

    /** The components and the settings that a scenario file may give for this plugin. */
    default List<RecordType<?>> types() {
        return List.of();
    }

    /** Plugins that are installed before this one. */
    default List<Plugin> requires() {
        return List.of();
    }

    void install(WorldBuilder world);
}
