package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A part of a Tiled file, in the shape that its XML has, whichever format it came in. */
final class Element {
    static final int MAX_DEPTH = 64;

    final String name;
    final Place place;
    final Map<String, String> values = new LinkedHashMap<>();
    final List<Element> children = new ArrayList<>();
    final StringBuilder text = new StringBuilder();

    Element(String name, Place place) {
        this.name = name;
        this.place = place;
    }

    /** The content says which format it is. */
    static Element read(TextFile file) {
        if (file.text().isBlank()) {
            throw new BadInputException(file.place(), "the file is empty; save it from Tiled again");
        }
        return file.text().stripLeading().startsWith("<") ? TiledXml.read(file) : TiledJson.read(file);
    }

    String get(String key) {
        return values.getOrDefault(key, "");
    }

    double number(String key, double fallback) {
        return values.containsKey(key)
                ? (Double) Primitives.parse(Primitives.NUMBER, get(key).strip(), place, key)
                : fallback;
    }

    int whole(String key, int min, int max) {
        return (int) Primitives.parseWhole(
                values.containsKey(key) || min > 0 ? get(key).strip() : "0", min, max, place, key);
    }

    Stream<Element> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName));
    }

    Optional<Element> first(String childName) {
        return all(childName).findFirst();
    }

    /** Tiled 1.9 wrote {@code class} where the versions before and after it write {@code type}. */
    String className() {
        return get("class").isEmpty() ? get("type") : get("class");
    }

    /** Those that are written here, by their names in any letter case. */
    Map<String, Element> properties() {
        Map<String, Element> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        // A file of object types has no element round them.
        Stream.concat(Stream.of(this), all("properties"))
                .flatMap(group -> group.all("property"))
                .forEach(property -> found.put(property.get("name"), property));
        return found;
    }

    /** Of a property. One of several lines is the element's text, and a file of object types has defaults. */
    String value() {
        return values.getOrDefault("value", values.getOrDefault("default", text.toString()));
    }

    /** The same content under another name. */
    Element as(String otherName) {
        Element copy = new Element(otherName, place);
        copy.values.putAll(values);
        copy.children.addAll(children);
        copy.text.append(text);
        return copy;
    }

    BadInputException mistake(String message) {
        return new BadInputException(place, message);
    }
}
