package dev.tactus.scenarios.viewer.console;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A control as a page fills it in: for an entity or for the world, with texts by the names of its arguments. */
record ControlCall(Control control, long entity, Map<String, String> values) {
    static List<ControlCall> listOf(JsonNode json, List<Control> controls) {
        List<ControlCall> uses = new ArrayList<>();
        for (JsonNode each : json) {
            int number = each.path("control").asInt(-1);
            if (number < 0 || number >= controls.size()) {
                throw new IllegalArgumentException("there is no control number " + number);
            }
            Map<String, String> values = new LinkedHashMap<>();
            each.path("values")
                    .properties()
                    .forEach(
                            value -> values.put(value.getKey(), value.getValue().asText()));
            uses.add(new ControlCall(controls.get(number), each.path("entity").asLong(), values));
        }
        return uses;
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
