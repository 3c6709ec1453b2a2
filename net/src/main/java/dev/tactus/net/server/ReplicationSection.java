package dev.tactus.net.server;

import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.section.Diagnostics;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import dev.tactus.net.model.Broadcast;
import dev.tactus.net.model.NetType;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Predicted;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.model.ReplicationSettings;
import java.util.ArrayList;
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
 * @param teamOnly those that only the entity's team gets. One that has no precision there is exact
 * @param ownerOnly likewise, only its owner
 * @param predicted those that a client gets exactly for its own entity
 * @param events those that clients get
 * @param inputs those that players may send
 */
record ReplicationSection(
        @Inline Map<String, String> priorities,
        Optional<String> file,
        @Range(min = 0, max = 1e9) Map<ComponentType<?>, Float> components,
        List<ComponentType<?>> teamOnly,
        List<ComponentType<?>> ownerOnly,
        List<ComponentType<?>> predicted,
        Map<String, Sending> events,
        List<EventType<?>> inputs) {
    /** How an event is sent. */
    record Sending(
            Recipients to,
            @Default("true") boolean reliable,

            @Default("45") @Range(min = 0, max = 1e5) @Unit("m")
            float range) {
        Sending {
            if (to != Recipients.NEAR && range != Broadcast.USUAL_RANGE) {
                throw new IllegalArgumentException(
                        "a range counts only with \"to: near\"; add that, or remove the range");
            }
        }
    }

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
        List<NetType> types = new ArrayList<>();
        components.keySet().forEach(type -> addComponent(type, Recipients.ALL, types, scenario));
        teamOnly.forEach(type -> addComponent(type, Recipients.TEAM, types, scenario));
        ownerOnly.forEach(type -> addComponent(type, Recipients.OWNER, types, scenario));
        for (ComponentType<?> type : predicted) {
            if (type instanceof Component<?> component) types.add(new Predicted(component));
            else scenario.refuse(type, "a list cannot be predicted; leave it out");
        }
        if (!events.isEmpty()) addEvents(types, scenario);
        inputs.forEach(
                type -> scenario.attempt(type, () -> new PlayerInput(type)).ifPresent(types::add));
        scenario.onBuild(world -> world.extend(ReplicationPlugin.TYPES, new NetTypes(types)));
    }

    private void addComponent(ComponentType<?> type, Recipients to, List<NetType> types, ScenarioContext scenario) {
        Object place = to == Recipients.ALL ? components : to == Recipients.TEAM ? teamOnly : ownerOnly;
        if (to == Recipients.OWNER && teamOnly.contains(type)) {
            scenario.refuse(place, "\"" + type.name() + "\" is among teamOnly too; leave one of the two out");
        }
        scenario.attempt(place, () -> new Replicated(type, components.getOrDefault(type, 0f), to))
                .ifPresent(types::add);
    }

    /** Any event can be sent, and not only an input. */
    private void addEvents(List<NetType> types, ScenarioContext scenario) {
        Map<String, RecordType<?>> known = new TreeMap<>(scenario.types());
        known.values().removeIf(type -> !(type instanceof EventType<?>));
        events.forEach((name, how) -> {
            if (known.get(name) instanceof EventType<?> type) {
                scenario.attempt(name, () -> new Broadcast(type, how.to(), how.reliable(), how.range()))
                        .ifPresent(types::add);
            } else scenario.refuseUnknown(name, "event", name, known.keySet());
        });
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
