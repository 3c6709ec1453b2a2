package dev.tactus.ecs;

import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.section.Section;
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

    /** The top-level keys that a scenario file may give for this plugin. */
    default List<Section> sections() {
        return List.of();
    }

    /** Checks a scenario that uses this plugin, and turns its sections into what worlds need. It is called once for each load. */
    default void configure(ScenarioContext scenario) {}

    /** Plugins that are installed before this one. */
    default List<Plugin> requires() {
        return List.of();
    }

    /** Whether a world from {@link DominionFactory} gets this plugin. Only one that needs no resource can say yes. */
    default boolean installsByDefault() {
        return false;
    }

    /** Adds its systems, resources and metrics. It is called once for each builder. */
    void install(WorldBuilder world);

    /** What a game master can do with it, beyond setting its {@link Editable} fields. Only a console or a host asks. */
    default List<Control> controls(World world) {
        return List.of();
    }

    /** What the viewer shows of it. They serve this world alone, so they may keep scratch space. */
    default List<Overlay> overlays(World world) {
        return List.of();
    }
}
