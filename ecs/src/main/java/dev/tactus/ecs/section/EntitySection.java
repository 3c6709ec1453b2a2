package dev.tactus.ecs.section;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.ListComponent;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A section of named entities, each short for a prefab and a spawn at one point. An entry has the fields of one
 * component, other components under {@code with}, and a spawn's {@code at} and {@code vary}.
 *
 * @param tuples keys that give several fields as a list, in the place of those fields' own keys
 * @param lists keys that give a list component
 * @param placedBy keys that say where the entity is, so that {@code at} can be left out
 */
public record EntitySection(
        String key,
        Component<?> type,
        Map<String, List<Field<?>>> tuples,
        Map<String, ListComponent<?>> lists,
        Set<String> placedBy)
        implements Section {}
