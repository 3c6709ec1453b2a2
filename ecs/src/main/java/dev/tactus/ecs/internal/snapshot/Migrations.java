package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.migration.SavedWorld;
import dev.tactus.ecs.resource.SnapshotException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A world's migration steps. Each plugin's data has a version, which is 1 until it has a step. */
public final class Migrations {
    private final Map<String, NavigableMap<Long, Consumer<SavedWorld>>> steps = new LinkedHashMap<>();

    public void add(String name, int from, Consumer<SavedWorld> step) {
        if (steps.computeIfAbsent(name, absent -> new TreeMap<>()).putIfAbsent((long) from, step) != null) {
            throw new IllegalArgumentException("\"" + name + "\" has two steps from version " + from + "; join them.");
        }
    }

    /** In name order. */
    List<SnapshotLayout.Entry> versions() {
        return new TreeMap<>(steps)
                .entrySet().stream()
                        .map(each -> new SnapshotLayout.Entry(
                                each.getKey(), each.getValue().lastKey() + 1))
                        .toList();
    }

    /** Plugin by plugin, in the order in which they were installed. */
    void apply(SnapshotLayout layout, SavedWorld saved) {
        Map<String, Long> versions = new LinkedHashMap<>();
        layout.versions().forEach(entry -> versions.put(entry.name(), entry.value()));
        steps.forEach((name, own) ->
                own.tailMap(versions.getOrDefault(name, 1L)).forEach((from, step) -> run(name, from, step, saved)));
        versions.forEach((name, version) -> {
            long today = steps.containsKey(name) ? steps.get(name).lastKey() + 1 : 1;
            if (version <= today || saved.hasDropped(name)) return;
            throw new SnapshotException("its \"" + name + "\" has version " + version + ", and this world's has "
                    + today + "; use a newer release, or if that plugin is gone, drop(\"" + name
                    + "\") in a migration step");
        });
    }

    private static void run(String name, long from, Consumer<SavedWorld> step, SavedWorld saved) {
        try {
            step.accept(saved);
        } catch (RuntimeException failure) {
            throw new SnapshotException(
                    "the step of \"" + name + "\" from version " + from + " failed: " + failure, failure);
        }
    }
}
