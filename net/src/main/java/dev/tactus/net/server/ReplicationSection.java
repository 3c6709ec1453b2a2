package dev.tactus.net.server;

import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.section.Diagnostics;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.model.ReplicationSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The section {@code replication}.
 *
 * @param priorities by their fields' names, or by those that operators know
 * @param file an operator's file of priorities
 * @param components those that clients get, with their precisions
 * @param inputs those that players may send
 */
record ReplicationSection(
        @Inline Map<String, String> priorities,
        Optional<String> file,
        @Range(min = 0, max = 1e9) Map<ComponentType<?>, Float> components,
        List<EventType<?>> inputs) {
    static final RecordSection<ReplicationSection> SECTION =
            Section.of("replication", ReplicationSection.class).withFields("priorities", priorityKeys());

    private static Map<String, Field<?>> priorityKeys() {
        Map<String, Field<?>> keys = new TreeMap<>(Priorities.ALIASES);
        Priorities.TYPE.fields().forEach(field -> keys.put(field.name(), field));
        return keys;
    }

    void configure(ScenarioContext scenario) {
        ReplicationSettings given = scenario.settings(ReplicationSettings.TYPE);
        // The file overrides the plain names, and an operator's name overrides both.
        Priorities plain = change(given.priorities(), false, scenario);
        Priorities filed = file.flatMap(scenario::lines)
                .map(lines -> PriorityFile.apply(lines, plain, scenario))
                .orElse(plain);
        ReplicationSettings settings = new ReplicationSettings(
                change(filed, true, scenario),
                given.precision(),
                given.maxKnown(),
                given.maxClients(),
                given.inputRate());
        scenario.onBuild(world -> world.settings(settings));
        components.forEach((type, precision) -> {
            if (type instanceof Component<?> component) {
                scenario.onBuild(
                        world -> world.extend(ReplicationPlugin.COMPONENTS, new Replicated(component, precision)));
            } else {
                scenario.refuse(type, "a list cannot be replicated; copy what clients need into a plain component");
            }
        });
        for (EventType<?> type : inputs) {
            scenario.attempt(type, () -> new PlayerInput(type))
                    .ifPresent(input -> scenario.onBuild(world -> world.extend(ReplicationPlugin.INPUTS, input)));
        }
    }

    private Priorities change(Priorities start, boolean aliases, Diagnostics diagnostics) {
        Priorities changed = start;
        for (Map.Entry<String, String> entry : priorities.entrySet()) {
            if (Priorities.ALIASES.containsKey(entry.getKey()) != aliases) continue;
            Priorities before = changed;
            changed = diagnostics
                    .attempt(entry.getValue(), () -> before.with(entry.getKey(), entry.getValue()))
                    .orElse(before);
        }
        return changed;
    }
}
