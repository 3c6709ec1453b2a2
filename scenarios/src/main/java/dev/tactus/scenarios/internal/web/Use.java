package dev.tactus.scenarios.internal.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactus.ecs.control.Control;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A control as a page fills it in: for an entity or for the world, with texts by the names of its arguments. */
record Use(Control control, long entity, Map<String, String> values) {
    static List<Use> listOf(JsonNode json, List<Control> controls) {
        List<Use> uses = new ArrayList<>();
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
            uses.add(new Use(controls.get(number), each.path("entity").asLong(), values));
        }
        return uses;
    }

    Record input() {
        return control.input(entity, values);
    }
}
