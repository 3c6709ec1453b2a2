package dev.tactus.ecs;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.section.Area;
import dev.tactus.ecs.section.Diagnostics;
import dev.tactus.ecs.section.RecordSection;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;

/** A scenario whose sections, prefabs and inputs have been read, as {@link Plugin#configure} gets it. */
public interface ScenarioContext extends Diagnostics {
    /** What is wrong with an entity, and in which of its components. Unless it {@code refuses} the file, it is a warning. */
    record Fault(ComponentType<?> type, String problem, boolean refuses) {
        public Fault(ComponentType<?> type, String problem) {
            this(type, problem, true);
        }
    }

    /** The section of a plugin in use. One that the file leaves out has its defaults. */
    <T extends Record> T section(RecordSection<T> section);

    /** A plugin's settings as the file gives them, or else their defaults. */
    <T extends Record> T settings(Settings<T> type);

    /** The params' values, each a {@link Double}, a {@link Boolean} or a {@link String}. */
    Map<String, Object> params();

    /** The components and events of the plugins in use and of the file, by each name that they go by. */
    Map<String, RecordType<?>> types();

    /** The plugins in use, each after those that it requires. */
    List<Plugin> plugins();

    Collection<Prefab> prefabs();

    /** The prefabs whose entities count as this prefab's: itself, and those that a map has made from it for its objects. */
    List<String> kinOf(String prefab);

    /** The culprit for a mistake in a prefab's component. */
    Object placeOf(Prefab prefab, ComponentType<?> type);

    /** The names that the file gives a symbol field, anywhere. */
    List<String> namesIn(Field<?> field);

    /** Refuses each name that the file gives one of these symbol fields and that is not known. */
    void requireNames(String kind, Collection<String> known, Field<?>... fields);

    /** Like {@link #requireNames}, but it only warns. This is for fields in which files of an earlier release could have any name. */
    void expectNames(String kind, Collection<String> known, Field<?>... fields);

    /** Refuses a name that nothing in the scenario can give a symbol field. It is checked once all plugins have declared theirs. */
    void requirePossible(Object culprit, Field<?> field, String name);

    /** Loads a file that a text of the section names, in the format for this type, or refuses it. Recordings carry the file. */
    <T> Optional<T> load(String file, Class<T> type, Object options);

    /** Like {@link #load}, for a file of text. Each line comes stripped, and can be a culprit. */
    Optional<List<String>> lines(String file);

    /** Adds a step to the building of each world. It runs when the plugins are installed, on any thread. */
    void onBuild(Consumer<WorldBuilder> step);

    /** Entities with this component are part of the level: other spawns find room after them, and checks see them at their largest. */
    void shapesLevel(Component<?> type);

    /** Entities with this component keep clear of other bodies: random places leave them room, and those that come later wait for it. */
    void needsRoom(Component<?> type);

    /** Lets metrics and conditions name an area. */
    void area(String name, Area area);

    /** Checks the first entities of each spawn in a world that has them all, once the file has no other mistake. */
    void checkEntities(Function<World, LongFunction<Optional<Fault>>> check);
}
