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

    /** The components, inputs and settings that a scenario file may give for this plugin. Installing it registers them. */
    default List<RecordType<?>> types() {
        return List.of();
    }

    /** Plugins that are installed before this one. */
    default List<Plugin> requires() {
        return List.of();
    }

    /** Whether a world from {@link DominionFactory} gets this plugin. Only one that needs no resource can say yes. */
    default boolean installsByDefault() {
        return false;
    }

    void install(WorldBuilder world);
}
