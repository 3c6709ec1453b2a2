package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The custom properties of a layer, tile or object. As in the editor, one of its own replaces an inherited one whole. */
final class Properties {
    private static final int MAX_COUNT = 1024;

    private final CustomTypes types;

    /** The first that has a name counts. */
    private final List<Map<String, Element>> sources;

    Properties(CustomTypes types, List<Map<String, Element>> sources) {
        this.types = types;
        this.sources = sources;
    }

    /** With the others for the names that these lack. */
    Properties over(Properties inherited) {
        return new Properties(
                types,
                Stream.concat(sources.stream(), inherited.sources.stream()).toList());
    }

    Optional<Boolean> blocked() {
        return find("blocked").map(Properties::truth);
    }

    Optional<Float> cost() {
        return find("cost").map(Properties::cost);
    }

    /** By name, in any letter case. */
    Map<String, Property> values() {
        Map<String, Property> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Map<String, Element> source : sources) {
            source.forEach((name, property) -> {
                values.computeIfAbsent(name, unused -> types.valueOf(property));
                if (values.size() > MAX_COUNT) {
                    throw property.mistake("an object has more than " + MAX_COUNT + " properties, which is the limit");
                }
            });
        }
        return values;
    }

    private Optional<Element> find(String name) {
        return sources.stream()
                .flatMap(source -> Stream.ofNullable(source.get(name)))
                .findFirst()
                .filter(property -> !property.value().isBlank());
    }

    private static boolean truth(Element property) {
        String text = property.value().strip().toLowerCase(Locale.ROOT);
        if (text.matches("false|no|0+(\\.0*)?")) {
            return false;
        }
        if (text.matches("true|yes|\\d+(\\.\\d*)?")) {
            return true;
        }
        throw property.mistake("blocked: expected true, false, 1 or 0, found " + Spelling.quote(property.value()));
    }

    private static float cost(Element property) {
        double cost =
                (Double) Primitives.parse(Primitives.NUMBER, property.value().strip(), property.place, "cost");
        if (cost >= 1 && cost <= 100) {
            return (float) cost;
        }
        throw property.mistake("the cost of a tile or layer is 1 to 100, not " + property.value());
    }
}
