package dev.tactus.scenarios.viewer.console;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Source;
import dev.tactus.scenarios.viewer.capture.LiveCapture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A control as a page fills it in: for an entity or for the world, with texts by the names of its arguments.
 *
 * @param seen the values that the page showed before the edit
 * @param handle the one that was clicked or dragged, where the page showed it
 */
record ControlCall(
        Control control, long entity, Map<String, String> values, Map<String, String> seen, Optional<Handle> handle) {
    record Handle(long entity, int item, float x, float z) {
        static Handle of(JsonNode json) {
            return new Handle(
                    json.path("entity").asLong(),
                    json.path("item").asInt(),
                    json.path("x").floatValue(),
                    json.path("z").floatValue());
        }
    }

    ControlCall(Control control, long entity, Map<String, String> values) {
        this(control, entity, values, Map.of(), Optional.empty());
    }

    static List<ControlCall> listOf(JsonNode json, List<Control> controls) {
        List<ControlCall> uses = new ArrayList<>();
        for (JsonNode each : json) {
            int number = each.path("control").asInt(-1);
            if (number < 0 || number >= controls.size()) {
                throw new IllegalArgumentException("there is no control number " + number);
            }
            uses.add(new ControlCall(
                    controls.get(number),
                    each.path("entity").asLong(),
                    textsOf(each.path("values")),
                    textsOf(each.path("seen")),
                    each.optional("handle").map(Handle::of)));
        }
        return uses;
    }

    static Map<String, String> textsOf(JsonNode json) {
        Map<String, String> texts = new LinkedHashMap<>();
        json.properties()
                .forEach(value -> texts.put(value.getKey(), value.getValue().asText()));
        return texts;
    }

    /** On the world's thread. Refuses it if what it edits has changed since the page showed that. */
    void requireFresh(World world, LiveCapture capture) {
        boolean isFresh = (!control.isOfEntity() || world.isAlive(entity))
                && handle.map(at -> capture.hasHandle(at.entity(), at.item(), at.x(), at.z()))
                        .orElse(true)
                && control.arguments().stream()
                        .filter(argument -> seen.containsKey(argument.field().name()))
                        .allMatch(argument -> argument.shows(
                                world,
                                entity,
                                seen.getOrDefault(argument.field().name(), "")));
        if (!isFresh) {
            throw new IllegalArgumentException(
                    "\"" + control.label()
                            + "\" was not done, since what it edits has changed since it was shown. Look again; if it keeps changing, stop the world first.");
        }
    }

    /** The call that sets the values that were seen. */
    ControlCall reversed() {
        Map<String, String> earlier = new LinkedHashMap<>(values);
        earlier.putAll(seen);
        earlier.values().removeIf(String::isEmpty);
        return new ControlCall(control, entity, earlier);
    }

    boolean steers() {
        return namesFrom(Set.of(Source.KEYS_X, Source.AHEAD_X, Source.SPACE_BAR))
                .findAny()
                .isPresent();
    }

    Record input() {
        return control.input(entity, values);
    }

    boolean isOn(Source source) {
        return namesFrom(Set.of(source)).anyMatch(name -> Boolean.parseBoolean(values.get(name)));
    }

    /** This use with all keys let go, if keys steer it. */
    Optional<ControlCall> released() {
        Map<String, String> still = new LinkedHashMap<>(values);
        List<String> held = namesFrom(Set.of(Source.KEYS_X, Source.KEYS_Z)).toList();
        held.forEach(name -> still.put(name, "0"));
        namesFrom(Set.of(Source.SPACE_BAR)).forEach(name -> still.put(name, "false"));
        return held.isEmpty() ? Optional.empty() : Optional.of(new ControlCall(control, entity, still));
    }

    private Stream<String> namesFrom(Set<Source> sources) {
        return control.arguments().stream()
                .filter(argument -> sources.contains(argument.source()))
                .map(argument -> argument.field().name());
    }
}
